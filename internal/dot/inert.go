package dot

import (
	"slices"
	"strings"

	"example.com/wend/internal/lazy"
)

var (
	// fileAttributes make Graphviz open a file, or tell it where to look for one.
	fileAttributes = []string{"image", "shapefile", "imagepath", "fontpath"}
	linkAttribute  = lazy.Regexp(`^(stylesheet|(edge|head|tail|label)?(URL|href))$`)

	tag = lazy.Regexp(`<[^<>]*>`)
	// activeInTag matches a link, or a font whose name could end the attribute that Graphviz copies it to.
	activeInTag = lazy.Regexp(`(?i)\s(href\s*=\s*("[^"]*"|'[^']*')|face\s*=\s*("[^"]*&[^"]*"|'[^']*[&"][^']*'))`)
	imageTag    = lazy.Regexp(`(?i)</?img\b[^<>]*>`)
	imageStart  = lazy.Regexp(`(?i)<img\b`)
)

// Inert returns DOT that gives Graphviz no file to read, and puts no link or markup in its SVG.
// The rest of the text stays as it was written, since the order of statements affects a layout.
func Inert(text string) (string, error) {
	const ignored = `ignored=""` // the separators around it still need an attribute
	var kept strings.Builder
	copied := 0
	p := &parser{scanner: scanner{source: text, line: 1}}
	// replace puts something else in the place of all from begin to the next token.
	replace := func(begin int, with string) {
		kept.WriteString(text[copied:begin] + with + " ")
		copied = p.token.at
	}
	for p.advance(); p.token.kind != endOfText; {
		if !p.token.isID() {
			p.advance()
			continue
		}
		begin := p.token.at
		switch id := p.id(); {
		case p.token.kind == '=' && (slices.Contains(fileAttributes, id.Value) || linkAttribute().MatchString(id.Value)):
			p.value(id.Value)
			replace(begin, ignored)
		case p.token.kind == '=' && strings.HasSuffix(id.Value, "fontname"): // which Graphviz does not escape
			if strings.ContainsAny(p.value(id.Value).Value, `"<>&`) {
				replace(begin, ignored)
			}
		case id.HTML && inertLabel(id.Value) != id.Value:
			replace(begin, "<"+inertLabel(id.Value)+">")
		}
	}
	return kept.String() + text[copied:], p.err
}

// inertLabel does the same for an HTML label, and blanks one whose images are malformed.
func inertLabel(label string) string {
	label = tag().ReplaceAllStringFunc(label, func(tag string) string { return activeInTag().ReplaceAllString(tag, "") })
	label = imageTag().ReplaceAllString(label, " ")
	if imageStart().MatchString(label) {
		return " "
	}
	return label
}
