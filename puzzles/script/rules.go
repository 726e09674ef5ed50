package script

import (
	"cmp"
	"path/filepath"

	"go.starlark.net/starlark"

	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

func (r runner[S]) rules() (puzzles.Rules[S], error) {
	start, _ := r.asState(r.start) // layOut has checked it
	title, _ := starlark.AsString(r.globals["title"])
	rules := puzzles.Rules[S]{
		Title: cmp.Or(title, filepath.Base(r.name)),
		Space: stategraph.Space[S]{Starts: []S{start}, Next: r.next, Err: r.failure},
		Label: func(s S) string { return asText(r.valueOf(s)) }, MoveName: r.moveName, Parse: r.parse,
		Notation:   puzzles.Notation[S]{Literal: func(s S) string { return r.valueOf(s).String() }, Select: r.selection},
		Appearance: puzzles.Appearance[S]{Handout: r.handout},
		Commentary: puzzles.Commentary[S]{Aim: r.summary, Notes: r.nearMisses(), Parameters: r.parameters},
	}
	if r.defines("label") {
		rules.Label = bind(r, "label", func(v starlark.Value) (string, error) { return asText(v), nil })
	}
	if r.defines("picture") {
		r.addPictures(&rules)
	}
	rules.Heading = &title
	if !r.defines("label") && !r.defines("picture") {
		rules.Parts = r.parts()
	}
	if r.globals.Has("read_move") {
		rules.ReadMove = r.readMove
	}
	r.addPosition(&rules)
	r.addAttributes(&rules)
	r.addConditions(&rules)
	if r.defines("odds") || !r.isGame {
		rules.Space.Weight = r.weight
	}
	var err error
	if r.isGame {
		err = r.addGame(&rules)
	} else {
		r.addCost(&rules.Space)
		r.addHints(&rules.Space)
		err = r.addGoal(&rules.Space)
	}
	return rules, cmp.Or(r.failure(), textfile.In(r.name, err))
}
