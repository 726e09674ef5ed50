package dot

import (
	stdhtml "html"
	"regexp"
	"strings"
)

var (
	htmlBreak    = regexp.MustCompile(`(?i)<br[^>]*>|</tr>`)
	htmlCell     = regexp.MustCompile(`(?i)</td>`)
	htmlTag      = regexp.MustCompile(`<[^>]*>`)
	recordSyntax = regexp.MustCompile(`\\.|<[^>]*>|[{}|]`)
	escape       = regexp.MustCompile(`(?s)\\.`)
)

// Text returns the plain text that Graphviz would show for an attribute of the
// node or edge with the given name, and whether there is such an attribute.
func (list Attributes) Text(attribute, name string) (string, bool) {
	a, ok := list.Get(attribute)
	text := a.Value
	if a.HTML {
		text = htmlCell.ReplaceAllString(htmlBreak.ReplaceAllString(strings.ReplaceAll(text, "\n", " "), "\n"), " ")
		return tidy(stdhtml.UnescapeString(htmlTag.ReplaceAllString(text, ""))), ok
	}
	if shape, _ := list.Get("shape"); strings.HasSuffix(shape.Value, "record") {
		text = tidy(recordSyntax.ReplaceAllStringFunc(text, func(syntax string) string {
			if syntax[0] == '\\' {
				return syntax
			}
			return " "
		}))
	}
	if !strings.ContainsAny(text, `\&`) {
		return text, ok
	}
	text = escape.ReplaceAllStringFunc(text, func(sequence string) string {
		switch sequence[1] {
		case 'n', 'l', 'r':
			return "\n"
		case 'N', 'E':
			return name
		}
		return sequence[1:]
	})
	return entity.ReplaceAllStringFunc(text, stdhtml.UnescapeString), ok
}

// tidy drops blank lines and runs of spaces.
func tidy(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n")
}
