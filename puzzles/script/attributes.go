package script

import (
	"go.starlark.net/starlark"

	"example.com/wend/puzzles"
)

// addAttributes offers each function that can take one state. One called group makes groups the usual view.
func (r runner[S]) addAttributes(rules *puzzles.Rules[S]) {
	attributes := map[string]func(S) string{}
	for name, v := range r.globals {
		if f, ok := v.(*starlark.Function); ok && accepts(f, 1) && name != r.moves.name && name != "picture" && name != "position" && name != "as_puzzle" {
			attributes[name] = bind(r, name, asAttribute)
		}
	}
	rules.Attributes = func() map[string]func(S) string { return attributes }
	if r.defines("group") {
		attributes["group"] = bind(r, "group", asAttribute)
		rules.View = puzzles.GroupsView
	}
}

func asAttribute(v starlark.Value) (string, error) {
	if v == starlark.None {
		return "", nil
	}
	return asText(v), nil
}
