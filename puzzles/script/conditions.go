package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/internal/english"
	"example.com/wend/internal/option"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/script/internal/arena"
)

// addConditions offers each function of one state that wend has no other use for, and the properties that the script lists.
func (r runner[S]) addConditions(rules *puzzles.Rules[S]) {
	rules.Conditions = map[string]func(S) bool{}
	for name, v := range r.globals {
		if f, ok := v.(*starlark.Function); ok && accepts(f, 1) && !slices.Contains(interfaceNames, name) {
			rules.Conditions[name] = r.test(name)
		}
	}
	rules.Specification = r.specification
}

// test returns whether a function's result is true, as an if statement would find it.
func (r runner[S]) test(name string) func(S) bool {
	f := r.function(name)
	if r.voids[name] { // which would look like safety
		return func(s S) bool {
			return interpret(r, f, func(starlark.Value) (bool, error) { return false, errors.New("a condition needs a return") }, s)
		}
	}
	return func(s S) (holds bool) {
		if r.compiled(f, []S{s}, func(w *worker, v arena.Value) { holds = w.IsTrue(v) }) {
			return holds
		}
		return interpret(r, f, func(v starlark.Value) (bool, error) { return bool(v.Truth()), nil }, s)
	}
}

// selection returns the test for a state that a user names. Where states are strings any
// text would be one, so without quotes it is only a label unless the script spells it out.
func (r runner[S]) selection(text string) (func(S) bool, error) {
	s, err := r.parse(text)
	if err != nil {
		return nil, err
	}
	quotes := func(line string) bool {
		return strings.Contains(line, `"`+text+`"`) || strings.Contains(line, "'"+text+"'")
	}
	if word, isString := r.valueOf(s).(starlark.String); isString && string(word) == text && !slices.ContainsFunc(r.lines, quotes) {
		return nil, errors.ErrUnsupported
	}
	return r.matcher(s), nil
}

const fairName = "fair"

// specification reads the lists that are named after the kinds of property, and fair.
func (s *script) specification() (spec puzzles.Specification, err error) {
	for _, kind := range puzzles.PropertyKinds() {
		conditions, err := s.listed(string(kind), func(item starlark.Value) (string, error) { return s.conditionOf(item, kind) })
		if err != nil {
			return spec, err
		}
		for _, condition := range conditions {
			spec.Properties = append(spec.Properties, puzzles.Property{Kind: kind, Condition: condition})
		}
	}
	_, err = s.listed(fairName, func(item starlark.Value) (string, error) {
		text, ok := starlark.AsString(item)
		if !ok {
			return "", errors.New(`must be a pattern for the names of moves, such as "^t(.)", or a list of them`)
		}
		pattern, err := option.ParsePattern(text)
		if err != nil {
			return "", fmt.Errorf("%w, not %s", err, english.Excerpt(text))
		}
		spec.Fair = append(spec.Fair, pattern)
		return text, nil
	})
	return spec, err
}

// listed reads each item of a global, which may be a list or one alone. It passes over
// a name that the script has its own use for, and refuses a list that seems meant to have it.
func (s *script) listed(name string, read func(starlark.Value) (string, error)) (texts []string, err error) {
	v := s.globals[name]
	if f, isFunction := v.(*starlark.Function); isFunction && f.Name() == name {
		return nil, nil
	} else if v == nil {
		return nil, s.checkNotMisspelt(name)
	}
	items := []starlark.Value{v}
	if list, ok := v.(*starlark.List); ok {
		items = slices.Collect(list.Elements())
	} else if tuple, ok := v.(starlark.Tuple); ok && name != string(puzzles.Eventually) { // where it is a pair
		items = tuple
	}
	for _, item := range items {
		text, err := read(item)
		if err != nil && len(s.users[name]) > 0 {
			return nil, nil
		} else if err != nil {
			return nil, fmt.Errorf("%s: %s %w", s.name, name, err)
		}
		texts = append(texts, text)
	}
	return texts, nil
}

// checkNotMisspelt refuses a list of functions that nothing uses, if its name is close to a property's. It would go unchecked.
func (s *script) checkNotMisspelt(name string) error {
	for _, own := range s.globals.Keys() {
		list, isList := s.globals[own].(*starlark.List)
		if !isList || list.Len() == 0 || len(s.users[own]) > 0 || suggest.Nearest(own, []string{name}, 1) == nil {
			continue
		}
		if _, err := s.conditionOf(list.Index(0), puzzles.Eventually); err == nil {
			return fmt.Errorf("%s: %s means nothing to wend: did you mean %s?", s.name, own, name)
		}
	}
	return nil
}

// conditionOf writes an item of a property's list as a user would type it.
func (s *script) conditionOf(item starlark.Value, kind puzzles.PropertyKind) (string, error) {
	switch item := item.(type) {
	case starlark.String:
		return string(item), nil
	case *starlark.Function:
		for _, name := range append([]string{item.Name()}, s.globals.Keys()...) {
			if f, _ := s.globals[name].(*starlark.Function); f == item && accepts(f, 1) {
				return name, nil
			}
		}
		return "", fmt.Errorf("must list functions of one state that have names at the top of the script, and %s is not one", item.Name())
	case starlark.Tuple:
		if len(item) == 2 && kind == puzzles.Eventually {
			trigger, err := s.conditionOf(item[0], puzzles.Never)
			response, other := s.conditionOf(item[1], puzzles.Never)
			return trigger + " -> " + response, cmp.Or(err, other)
		}
	}
	return "", fmt.Errorf("must list functions of one state, or conditions as strings, not %s", english.Shorten(item.String()))
}

// voidFunctions returns the names of those at the top level that never return a value.
func voidFunctions(file *syntax.File) map[string]bool {
	voids := map[string]bool{}
	for _, stmt := range file.Stmts {
		if def, ok := stmt.(*syntax.DefStmt); ok {
			voids[def.Name.Name] = true
			syntax.Walk(def, func(n syntax.Node) bool {
				if exit, ok := n.(*syntax.ReturnStmt); ok && exit.Result != nil {
					voids[def.Name.Name] = false
				}
				return true
			})
		}
	}
	return voids
}
