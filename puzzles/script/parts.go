package script

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles/picture"
)

// A state's parts are written without brackets, and yet no two states have the same. That is because
// one sample, the model, says what type each place has, and only a value of that type loses its brackets.

// parts returns the function that takes a state apart, or nil if states read well as they are.
func (r runner[S]) parts() func(S) []picture.Part {
	const longestText = 20
	model := r.longest
	_, isSequence := asSequence(model)
	isFlat := r.nesting == 1
	if !isCollection(model) || isSequence && isFlat && len(model.String()) <= longestText {
		return nil
	}
	return func(s S) []picture.Part {
		switch state := r.valueOf(s); {
		case state.Type() != model.Type():
			return nil
		case state.Type() == "dict":
			return dictParts(state.(*starlark.Dict), model.(*starlark.Dict))
		case isSequence && (!isFlat || r.partNames != nil):
			return sequenceParts(itemsOf(state), itemsOf(model), r.partNames)
		default:
			row, _ := asPart(state, model)
			return []picture.Part{row}
		}
	}
}

func dictParts(state, model *starlark.Dict) (parts []picture.Part) {
	for key, value := range state.Entries() {
		like, found, _ := model.Get(key)
		if !found {
			like = starlark.None
		}
		part, ok := asPart(value, like)
		if !ok {
			return nil
		}
		part.Name = cellText(key, "tuple")
		parts = append(parts, part)
	}
	return parts
}

func sequenceParts(state, model []starlark.Value, names []string) (parts []picture.Part) {
	for i, item := range state {
		var like starlark.Value = starlark.None
		if len(model) > 0 {
			like = model[min(i, len(model)-1)]
		}
		part, ok := asPart(item, like)
		if !ok {
			return nil
		}
		if len(names) == len(state) {
			part.Name = names[i]
		}
		parts = append(parts, part)
	}
	return parts
}

// asPart writes a value in a place where the model has another. It fails if the value could be taken for a collection's only item.
func asPart(v, model starlark.Value) (part picture.Part, ok bool) {
	if !isCollection(model) || v == starlark.None {
		return picture.Part{Cells: []string{cellText(v, "")}}, true
	}
	if v.Type() != model.Type() {
		return part, false
	}
	items, bare := itemsOf(v), "tuple"
	if usual := itemsOf(model); len(usual) > 0 && usual[0].Type() == "list" {
		bare = "list"
	}
	if v.Type() == "set" {
		slices.SortFunc(items, compareItems)
	}
	for _, item := range items {
		cell := cellText(item, bare)
		if dict, ok := v.(*starlark.Dict); ok {
			value, _, _ := dict.Get(item)
			cell += ":" + cellText(value, bare)
		}
		part.Cells = append(part.Cells, cell)
	}
	if slices.Equal(part.Cells, []string{"None"}) { // which is how None itself is written
		part.Cells[0] += ","
	}
	part.IsSet = v.Type() == "set" || v.Type() == "dict"
	return part, true
}

// cellText writes a value for one cell. A flat sequence of the type that is named bare loses its brackets, as in 3,4.
func cellText(v starlark.Value, bare string) string {
	if text, ok := starlark.AsString(v); ok && !needsQuotes(text) {
		return text
	}
	if items := itemsOf(v); v.Type() == bare && len(items) > 1 && !slices.ContainsFunc(items, isCollection) {
		return strings.Join(each.Of(items, func(item starlark.Value) string { return cellText(item, "") }), ",")
	}
	return v.String()
}

// needsQuotes reports whether a string could be taken for another value or for several, or has letters that cannot be seen.
func needsQuotes(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	isNumber := err == nil || strings.Trim(text, "-0123456789") == "" && strings.Trim(text, "-") != ""
	return isNumber || slices.Contains([]string{"", "None", "True", "False"}, text) || strings.ContainsAny(text, ",:()[]{}") ||
		text != strings.Join(strings.Fields(text), " ") || strconv.Quote(text) != `"`+text+`"`
}

// compareItems puts the items of a set in their natural order, where they have one.
func compareItems(a, b starlark.Value) int {
	if x, ok := starlark.AsFloat(a); ok {
		if y, ok := starlark.AsFloat(b); ok {
			return cmp.Or(cmp.Compare(x, y), strings.Compare(a.String(), b.String()))
		}
	}
	return cmp.Or(strings.Compare(typeName(a), typeName(b)), slices.CompareFunc(itemsOf(a), itemsOf(b), compareItems), strings.Compare(a.String(), b.String()))
}

func isCollection(v starlark.Value) bool {
	_, ok := v.(starlark.Iterable)
	return ok
}

// itemsOf returns what a loop over a value would give, or nil.
func itemsOf(v starlark.Value) []starlark.Value {
	if items, ok := v.(starlark.Iterable); ok {
		return slices.Collect(starlark.Elements(items))
	}
	return nil
}
