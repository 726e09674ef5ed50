// Package dot reads and writes Graphviz's DOT language. All quoting and
// escaping of users' text for DOT is done here.
package dot

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
)

// An Attribute is a name with its value, as Graphviz holds it after parsing.
type Attribute struct {
	Name, Value string
	// HTML says that the value was written between angle brackets.
	HTML bool
}

// Attributes is a list of attributes, in order and without repeats.
type Attributes []Attribute

// Get returns the attribute with the given name.
func (list Attributes) Get(name string) (Attribute, bool) {
	for _, a := range list {
		if a.Name == name {
			return a, true
		}
	}
	return Attribute{}, false
}

// Put adds attributes, in place of any with the same names.
func (list *Attributes) Put(attributes ...Attribute) {
	for _, a := range attributes {
		if i := slices.IndexFunc(*list, func(old Attribute) bool { return old.Name == a.Name }); i >= 0 {
			(*list)[i] = a
		} else {
			*list = append(*list, a)
		}
	}
}

// Set puts attributes given as names and values in turn.
func (list *Attributes) Set(pairs ...string) {
	for pair := range slices.Chunk(pairs, 2) {
		list.Put(Attribute{Name: pair[0], Value: pair[1]})
	}
}

var (
	entity       = lazy.Regexp(`&(#?\w+;)`)
	labelEscapes = strings.NewReplacer(`\`, `\\`, "\n", `\n`)
)

// SetText puts a label or tooltip that Graphviz will show as exactly that text.
func (list *Attributes) SetText(name, text string) {
	if strings.Contains(text, "&") {
		text = entity().ReplaceAllString(text, "&amp;$1")
	}
	text = labelEscapes.Replace(english.Visible(text))
	if text == "" {
		text = " " // go-graphviz shows the node's name for an empty label
	}
	list.Set(name, text)
}

// String writes the list in brackets, or returns "" if it is empty.
func (list Attributes) String() string {
	if len(list) == 0 {
		return ""
	}
	parts := make([]string, len(list))
	for i, a := range list {
		value := Quote(a.Value)
		if a.HTML {
			value = "<" + english.Visible(a.Value) + ">"
		}
		parts[i] = Quote(a.Name) + "=" + value
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// Quote writes an identifier, in quotes unless it is a plain word or whole number.
func Quote(id string) string {
	const digits = "0123456789"
	word := !strings.ContainsFunc(id, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && r != '_' })
	if id != "" && (word && !isKeyword(id) || strings.Trim(id, digits) == "") {
		return id
	}
	// Older versions of Graphviz cannot read a long string in one piece.
	const longestPiece = 8000
	quoted := []byte{'"'}
	escaped, piece := false, 0
	for _, r := range english.VisibleAfter(`\\`, id) {
		if piece += utf8.RuneLen(r); piece > longestPiece && !escaped {
			quoted, piece = append(quoted, `" + "`...), 0
		}
		if r == '"' && !escaped {
			quoted = append(quoted, '\\')
		}
		quoted, escaped = utf8.AppendRune(quoted, r), r == '\\' && !escaped
	}
	if escaped {
		quoted = append(quoted, '\\')
	}
	return string(append(quoted, '"'))
}

func isKeyword(word string) bool {
	if len(word) < len("node") || isDigit(word[len(word)-1]) {
		return false
	}
	for _, keyword := range [...]string{"node", "edge", "graph", "digraph", "subgraph", "strict"} {
		if len(word) == len(keyword) && strings.EqualFold(word, keyword) {
			return true
		}
	}
	return false
}
