package variables

import (
	"slices"
	"strings"
)

// Split returns the variables of a label that names several, each once, or else nil. Any text before the
// first is a variable with no name. A TLA+ function or record gives one for each entry, as pc[p1] or msg.type.
func Split(label string) (list []Variable) {
	typeName, body, _ := unwrap(label)
	lead, variables := named(body)
	if len(variables) < 2 {
		return nil
	}
	if lead = strings.TrimSpace(typeName + " " + lead); lead != "" {
		list = append(list, Variable{Value: lead})
	}
	for i, v := range variables {
		if slices.ContainsFunc(variables[:i], func(other Variable) bool { return other.Name == v.Name }) {
			return nil
		}
		list = append(list, entries(v)...)
	}
	return list
}

// mappings lists how TLC prints a function and a record, and what TLA+ calls an entry of each.
var mappings = []struct{ open, separator, arrow, close, beforeKey, afterKey string }{
	{"(", "@@", ":>", ")", "[", "]"},
	{"[", ",", "|->", "]", ".", ""},
}

// entries returns a variable for each entry of a mapping, and any other as it is.
func entries(v Variable) []Variable {
	for _, m := range mappings {
		body, ok := between(v.Value, m.open, m.close)
		if !ok {
			continue
		}
		var list []Variable
		for _, entry := range splitAt(body, m.separator) {
			pair := splitAt(entry, m.arrow)
			if len(pair) != 2 {
				return []Variable{v}
			}
			list = append(list, Variable{v.Name + m.beforeKey + pair[0] + m.afterKey, pair[1]})
		}
		return list
	}
	return []Variable{v}
}

// splitAt cuts a text at each separator that is within no brackets, and trims the pieces.
func splitAt(text, separator string) (pieces []string) {
	depth, _ := nesting(text)
	begin := 0
	for i := range len(text) {
		if i >= begin && depth[i] == 0 && strings.HasPrefix(text[i:], separator) {
			pieces, begin = append(pieces, strings.TrimSpace(text[begin:i])), i+len(separator)
		}
	}
	return append(pieces, strings.TrimSpace(text[begin:]))
}
