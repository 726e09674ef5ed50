package flags

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
)

// Parse sets the flags, and returns the other arguments.
func (f *Set) Parse(args []string) ([]string, error) {
	set := pflag.NewFlagSet("wend", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	var problem error // a bad value, in our words and not pflag's
	f.given = map[string]bool{}
	for _, o := range f.List {
		if set.Lookup(o.Name) != nil {
			continue
		}
		set.FuncP(o.Name, shorthands[o.Name], o.Usage, func(value string) error {
			problem = f.set(o.Name, value)
			return problem
		})
		if o.Placeholder == "" {
			set.Lookup(o.Name).NoOptDefVal = "true"
		}
	}
	err := set.Parse(f.shieldBoards(args))
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return nil, f.unknown(unknown.GetSpecifiedName())
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return nil, fmt.Errorf("--%s needs a value", missing.GetFlag().Name)
	}
	rest := set.Args()
	for i, arg := range rest {
		rest[i] = strings.TrimPrefix(arg, shield)
	}
	return rest, cmp.Or(problem, err)
}

// set gives a value to every option with the name.
func (f *Set) set(name, value string) error {
	if next, isFlag := strings.CutPrefix(value, "--"); isFlag && f.Has(next) && f.TakesValue(name) {
		return fmt.Errorf("--%s needs a value, but %s follows it", name, value)
	}
	f.given[name] = true
	for _, o := range f.List {
		if o.Name != name {
			continue
		}
		if err := o.Set(value); err != nil && o.Placeholder == "" {
			return fmt.Errorf("--%s takes no value", name)
		} else if err != nil {
			return fmt.Errorf("--%s %w, not %s", name, err, english.Excerpt(value))
		}
	}
	return nil
}

// shield hides an argument from pflag. No real argument can hold a NUL.
const shield = "\x00"

// shieldBoards keeps a board whose blanks are dashes from being read as a flag.
func (f *Set) shieldBoards(args []string) []string {
	const shortestBoard = 16
	args = slices.Clone(args)
	for i, arg := range args {
		if len(arg) >= shortestBoard && strings.Trim(arg, "-0123456789ABCDEFG") == "" && (i == 0 || !f.TakesValue(args[i-1])) {
			args[i] = shield + arg
		}
	}
	return args
}

func (f *Set) unknown(name string) error {
	if len(name) == 1 && !f.Has(name) {
		return fmt.Errorf("unknown flag -%s (long flags take two dashes; --help lists them)", name)
	}
	if near := suggest.Nearest("--"+name, f.Names(), 2); len(near) > 0 {
		return fmt.Errorf("unknown flag --%s: did you mean %s?", name, english.Or(near))
	}
	return fmt.Errorf("unknown flag --%s for this verb and puzzle (--help lists them)", name)
}
