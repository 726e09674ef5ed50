package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
)

// A flagSet is pflag with stricter values, and its flags kept in sections for help.
type flagSet struct {
	set      *pflag.FlagSet
	sections []flagSection
	// problem is the first bad value, in our words and not pflag's.
	problem error
	// A verb and a puzzle may share these two.
	seed  *seed
	limit *int
}

type flagSection struct {
	title string
	flags []*pflag.Flag
}

func newFlagSet() *flagSet {
	set := pflag.NewFlagSet("wend", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	return &flagSet{set: set}
}

func (f *flagSet) section(title string) { f.sections = append(f.sections, flagSection{title: title}) }

func (f *flagSet) has(name string) bool { return f.set.Lookup(name) != nil }

func (f *flagSet) given(name string) bool { return f.set.Changed(name) }

// custom declares a flag that takes a value, named in backquotes in its usage.
// The name may be followed by a comma and a one-letter form.
func (f *flagSet) custom(name, usage string, set func(string) error) {
	name, short, _ := strings.Cut(name, ",")
	f.set.FuncP(name, short, usage, func(text string) error {
		var err error
		if next, isFlag := strings.CutPrefix(text, "--"); isFlag && f.has(next) {
			err = fmt.Errorf("--%s needs a value, but %s follows it", name, text)
		} else if err = set(text); err != nil {
			err = fmt.Errorf("--%s %w, not %s", name, err, english.Excerpt(text))
		}
		f.problem = err
		return err
	})
	f.file(name)
}

func (f *flagSet) file(name string) {
	last := &f.sections[len(f.sections)-1]
	last.flags = append(last.flags, f.set.Lookup(name))
}

func (f *flagSet) toggle(value *bool, name, usage string) {
	f.set.BoolVar(value, name, false, usage)
	f.file(name)
}

// text declares a flag whose value is any kind of string.
func text[T ~string](f *flagSet, value *T, name, usage string) {
	f.custom(name, usage, func(text string) error {
		*value = T(text)
		return nil
	})
}

// list declares a flag that may be repeated, or given several values with commas.
func (f *flagSet) list(values *[]string, name, usage string) {
	f.custom(name, usage, func(text string) error {
		*values = append(*values, strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })...)
		return nil
	})
}

// number declares a flag whose value is a decimal whole number, even with a leading zero.
func (f *flagSet) number(value *int, name string, least int, usage string) {
	f.custom(name, usage, func(text string) (err error) {
		*value, err = strconv.Atoi(strings.NewReplacer("_", "", ",", "").Replace(text))
		switch {
		case errors.Is(err, strconv.ErrRange):
			return fmt.Errorf("must be from %d to %d", least, math.MaxInt)
		case err != nil:
			return errors.New("must be a whole number")
		case *value < least:
			return fmt.Errorf("must be at least %d", least)
		}
		return nil
	})
}

// size declares a flag whose value is WIDTHxHEIGHT, or one number, which leaves height 0.
func (f *flagSet) size(width, height *int, name, usage string) {
	f.custom(name, usage, func(text string) error {
		w, h, both := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
		*width, _ = strconv.Atoi(w) // 0 if it is no number
		if *height, _ = strconv.Atoi(h); *width < 1 || both && *height < 1 {
			return errors.New("must be a positive width and height, such as 8x6")
		}
		return nil
	})
}

// A seed is the source of whatever is random in a call.
type seed struct {
	value uint64
	known bool
}

// wantLimit declares --limit, if it is not declared yet.
func (f *flagSet) wantLimit(usage string) *int {
	if f.limit == nil {
		f.limit = new(int)
		f.number(f.limit, "limit", 1, usage)
	}
	return f.limit
}

// wantSeed declares --seed, if it is not declared yet.
func (f *flagSet) wantSeed(usage string) *seed {
	if f.seed == nil {
		f.seed = &seed{}
		f.custom("seed", usage, func(text string) (err error) {
			if f.seed.value, err = strconv.ParseUint(text, 10, 64); err != nil {
				return errors.New("must be a whole number that is not negative")
			}
			f.seed.known = true
			return nil
		})
	}
	return f.seed
}

// get returns the seed. If none was given, it chooses one and says so.
func (s *seed) get(c *call) uint64 {
	if !s.known {
		s.value, s.known = rand.Uint64N(1_000_000), true
		c.note("chose --seed %d", s.value)
	}
	return s.value
}

// parse returns the arguments that are not flags.
func (f *flagSet) parse(args []string) ([]string, error) {
	// A board whose blanks are dashes is no flag. No real argument can hold a NUL.
	const shield, shortestBoard = "\x00", 16
	args = slices.Clone(args)
	for i, arg := range args {
		if len(arg) >= shortestBoard && strings.Trim(arg, "-0123456789ABCDEFG") == "" && (i == 0 || !f.takesValue(args[i-1])) {
			args[i] = shield + arg
		}
	}
	err := f.set.Parse(args)
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return nil, f.unknown(unknown.GetSpecifiedName())
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return nil, fmt.Errorf("--%s needs a value", missing.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && f.problem == nil {
		return nil, fmt.Errorf("--%s takes no value", invalid.GetFlag().Name)
	}
	if f.problem != nil {
		return nil, f.problem
	}
	rest := f.set.Args()
	for i, arg := range rest {
		rest[i] = strings.TrimPrefix(arg, shield)
	}
	return rest, err
}

func (f *flagSet) takesValue(arg string) bool {
	flag := f.set.Lookup(strings.TrimPrefix(arg, "--"))
	return flag != nil && flag.NoOptDefVal == ""
}

func (f *flagSet) names() (names []string) {
	f.set.VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	return names
}

func (f *flagSet) unknown(name string) error {
	if len(name) == 1 && !f.has(name) {
		return fmt.Errorf("unknown flag -%s (long flags take two dashes; --help lists them)", name)
	}
	if near := suggest.Nearest("--"+name, f.names(), 2); len(near) > 0 {
		return fmt.Errorf("unknown flag --%s: did you mean %s?", name, english.Or(near))
	}
	return fmt.Errorf("unknown flag --%s for this verb and puzzle (--help lists them)", name)
}

func parseBytes(text string) (int64, error) {
	digits := strings.TrimRight(strings.ToUpper(text), "KMGTIB ")
	unit := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSpace(strings.ToUpper(text)[len(digits):]), "B"), "I")
	power := slices.Index([]string{"", "K", "M", "G", "T"}, unit)
	size, err := strconv.ParseFloat(digits, 64)
	if size *= math.Pow(1024, float64(power)); err != nil || power < 0 || !(size >= 1<<10 && size < 1<<60) {
		return 0, errors.New("must be a size with its unit, such as 512MB or 2GB")
	}
	return int64(size), nil
}

func parseDuration(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration <= 0 {
		return 0, errors.New("must be a length of time, such as 30s or 5m")
	}
	return duration, nil
}
