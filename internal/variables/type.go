package variables

import (
	"slices"
	"strings"
)

// A Type is what all the values of a variable have in common. They can then be told apart without the marks that show it.
type Type int

// The types.
const (
	Mixed    Type = iota
	String        // "text"
	Set           // {a, b}
	Sequence      // <<a, b>>
)

var delimiters = map[Type][2]string{String: {`"`, `"`}, Set: {"{", "}"}, Sequence: {"<<", ">>"}}

// TypeOf returns the type of some values.
func TypeOf(values []string) Type {
	for _, t := range []Type{String, Set, Sequence} {
		if !slices.ContainsFunc(values, func(value string) bool { return !t.has(value) }) {
			return t
		}
	}
	return Mixed
}

func (t Type) has(value string) bool {
	body, ok := between(value, delimiters[t][0], delimiters[t][1])
	return ok && (t != String || body != "" && body == strings.TrimSpace(body) && !strings.Contains(body, `"`))
}

// Items returns a value of the type without its delimiters: the items of a collection, or else the one text.
func (t Type) Items(value string) []string {
	body, _ := between(value, delimiters[t][0], delimiters[t][1])
	switch {
	case t == Mixed || t == String:
		return []string{body}
	case strings.TrimSpace(body) == "":
		return nil
	}
	return splitAt(body, ",")
}

// between returns what lies between two delimiters, and whether they are a pair round the whole text.
func between(text, opening, closing string) (body string, ok bool) {
	body, opens := strings.CutPrefix(text, opening)
	body, closes := strings.CutSuffix(body, closing)
	_, balanced := nesting(body)
	return body, opens && closes && balanced
}
