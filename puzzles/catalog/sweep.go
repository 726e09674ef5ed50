package catalog

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/note"
)

// A Sweep is an option or a script's parameter, with the values that it is to take in turn.
type Sweep struct {
	Name   string
	Values []string
}

// A Setting is one of those values.
type Setting struct{ Name, Value string }

// mostSwept is the most puzzles that sweeps may make.
const mostSwept = 100_000

var numberRange = lazy.Regexp(`^(-?\d{1,9})(?:-|–|\.\.)(-?\d{1,9})$`)

// ParseSweep reads NAME=A-B or NAME=a,b,c. Ranges and values may be mixed, and a comma within brackets parts nothing.
func ParseSweep(text string) (Sweep, error) {
	name, list, ok := strings.Cut(text, "=")
	s := Sweep{Name: strings.TrimPrefix(strings.TrimSpace(name), "--")}
	if !ok || s.Name == "" {
		return s, errors.New("must be NAME=A-B or NAME=a,b,c")
	}
	for _, item := range splitList(list) {
		ends := numberRange().FindStringSubmatch(item)
		if item == "" {
			return s, errors.New("must have no empty value")
		} else if ends == nil {
			s.Values = append(s.Values, item)
			continue
		}
		first, _ := strconv.Atoi(ends[1]) // the pattern allows only numbers
		last, _ := strconv.Atoi(ends[2])
		if last < first || last-first+len(s.Values) >= mostSwept {
			return s, fmt.Errorf("must have ranges that rise, and at most %s values", english.Number(mostSwept))
		}
		for n := first; n <= last; n++ {
			s.Values = append(s.Values, strconv.Itoa(n))
		}
	}
	return s, nil
}

func splitList(list string) (items []string) {
	depth, begin := 0, 0
	for i, r := range list {
		switch {
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		case r == ',' && depth <= 0:
			items, begin = append(items, strings.TrimSpace(list[begin:i])), i+1
		}
	}
	return append(items, strings.TrimSpace(list[begin:]))
}

// Sweep returns an item for each way of choosing the sweeps' values, of which the last varies fastest. They are
// loaded only by [Item.Under]. A name is a script's parameter if the script has one of that name, and otherwise an option.
func (r *Request) Sweep(ctx context.Context, env Env, sweeps []Sweep) (iter.Seq[Item], error) {
	env.kept = map[string][]byte{}
	isOption, err := r.sortOut(ctx, env, sweeps)
	if err != nil {
		return nil, err
	}
	count := 1
	for _, s := range sweeps {
		if count *= len(s.Values); count > mostSwept {
			return nil, fmt.Errorf("sweeps may make at most %s puzzles", english.Number(mostSwept))
		}
	}
	return func(yield func(Item) bool) {
		for n := range count {
			settings := make([]Setting, len(sweeps))
			for i, s := range slices.Backward(sweeps) {
				settings[i], n = Setting{s.Name, s.Values[n%len(s.Values)]}, n/len(s.Values)
			}
			spec := r.with(settings, isOption)
			if !yield(Item{Several: true, Settings: settings, load: func(ctx context.Context) Item { return only(Load(ctx, spec, env)) }}) {
				return
			}
		}
	}, nil
}

// sortOut says of each sweep whether it is of an option, and refuses one that is of nothing.
func (r *Request) sortOut(ctx context.Context, env Env, sweeps []Sweep) (isOption []bool, err error) {
	var parameters, options []string
	for _, o := range r.options {
		options = append(options, o.Name)
	}
	isKnown := true
	if slices.Contains(options, "set") {
		p, err := New(note.Listen(ctx, nil), r.Spec, env) // which may fail for want of the very values
		if isKnown = err == nil; isKnown {
			parameters = p.Describe().Parameters
		}
	}
	for i, s := range sweeps {
		isOption = append(isOption, slices.Contains(options, s.Name) && !slices.Contains(parameters, s.Name))
		isSet := func(setting string) bool { return strings.HasPrefix(setting, s.Name+"=") }
		switch {
		case slices.ContainsFunc(sweeps[:i], func(other Sweep) bool { return other.Name == s.Name }):
			return nil, fmt.Errorf("%s is swept twice", s.Name)
		case isOption[i] && r.Options[s.Name] != nil, !isOption[i] && slices.ContainsFunc(slices.Concat(r.Options["set"], r.Options["set-file"]), isSet):
			return nil, fmt.Errorf("%s is both given a value and swept", s.Name)
		case !isOption[i] && isKnown && !slices.Contains(parameters, s.Name):
			return nil, suggest.Unknown("name to sweep", s.Name, slices.Concat(parameters, options))
		}
	}
	return isOption, nil
}

func (r *Request) with(settings []Setting, isOption []bool) Spec {
	spec := r.Spec
	spec.Options = maps.Clone(r.Options)
	for i, s := range settings {
		if isOption[i] {
			spec.Options[s.Name] = []string{s.Value}
		} else {
			spec.Options["set"] = append(slices.Clip(spec.Options["set"]), s.Name+"="+s.Value)
		}
	}
	return spec
}

// only returns the first item, which fails if there are more.
func only(items iter.Seq[Item]) (first Item) {
	for first = range items {
		break
	}
	if first.Several {
		return failed(fmt.Errorf("%s holds several puzzles", first.File))
	}
	return first
}

// Under returns the item ready to be built. A sweep's script or program then runs under the context.
func (i Item) Under(ctx context.Context) Item {
	if i.load == nil {
		return i
	}
	loaded := i.load(ctx)
	loaded.Settings = i.Settings
	return loaded
}

// Place says which of a batch the item is: by its settings, or by its file and line.
func (i Item) Place() string {
	if i.Settings == nil {
		return fmt.Sprintf("%s:%d", i.File, i.Line)
	}
	words := make([]string, len(i.Settings))
	for k, s := range i.Settings {
		words[k] = s.Name + " " + english.Shorten(s.Value)
	}
	return strings.Join(words, ", ")
}
