package program

import (
	"fmt"

	"example.com/wend/internal/english"
	"example.com/wend/internal/option"
	"example.com/wend/puzzles"
)

// addConditions offers each function of one state that wend has no other use for, and the properties that the file lists.
func (f *pythonFile) addConditions(rules *puzzles.Rules[state]) {
	rules.Conditions = map[string]func(state) bool{}
	for _, name := range f.Attributes {
		if !f.defines(name) {
			rules.Conditions[name] = answers[bool](f.driver, "condition "+name)
		}
	}
	rules.Specification = f.specification
}

func (f *pythonFile) specification() (spec puzzles.Specification, err error) {
	var lists map[string][]string
	if err := f.ask(request{Ask: "specification"}, &lists); err != nil {
		return spec, err
	}
	for _, kind := range puzzles.PropertyKinds() {
		for _, condition := range lists[string(kind)] {
			spec.Properties = append(spec.Properties, puzzles.Property{Kind: kind, Condition: condition})
		}
	}
	for _, text := range lists["fair"] {
		pattern, err := option.ParsePattern(text)
		if err != nil {
			return spec, fmt.Errorf("%s: fair %w, not %s", f.path, err, english.Excerpt(text))
		}
		spec.Fair = append(spec.Fair, pattern)
	}
	return spec, nil
}
