package script

import (
	"go.starlark.net/starlark"

	"example.com/wend/puzzles"
)

// addAttributes offers each function that can take one state. One called group makes
// groups the usual view, unless it is only a helper that the script has for its own use.
func (r runner[S]) addAttributes(rules *puzzles.Rules[S]) {
	attributes := map[string]func(S) string{}
	for name, v := range r.globals {
		if f, ok := v.(*starlark.Function); ok && takesOne(f) && name != "moves" && name != "picture" {
			attributes[name] = bind(r, name, asAttribute)
		}
	}
	rules.Attributes = func() map[string]func(S) string { return attributes }
	if attributes["group"] != nil && len(r.users["group"]) == 0 {
		rules.View = puzzles.GroupsView
	}
}

func takesOne(f *starlark.Function) bool {
	return f.NumParams() == 1 || f.NumParams() > 1 && f.ParamDefault(1) != nil
}

func asAttribute(v starlark.Value) (string, error) {
	if v == starlark.None {
		return "", nil
	}
	return asText(v), nil
}
