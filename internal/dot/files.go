package dot

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// fileAttributes make Graphviz open a file, or tell it where to look for one.
	fileAttributes = []string{"image", "shapefile", "imagepath", "fontpath"}

	imageTag   = regexp.MustCompile(`(?i)</?img\b[^<>]*>`)
	imageStart = regexp.MustCompile(`(?i)<img\b`)
)

// WithoutFiles returns DOT that gives Graphviz no file to read. The rest of the
// text stays as it was written, since the order of statements affects a layout.
func WithoutFiles(text string) (string, error) {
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
		case p.token.kind == '=' && slices.Contains(fileAttributes, id.Value):
			p.value(id.Value)
			replace(begin, `ignored=""`) // the separators around it still need an attribute
		case id.HTML && imageStart.MatchString(id.Value):
			replace(begin, "<"+withoutImages(id.Value)+">")
		}
	}
	return kept.String() + text[copied:], p.err
}

// withoutImages returns an HTML label without its images, or a blank one if they are malformed.
func withoutImages(label string) string {
	label = imageTag.ReplaceAllString(label, " ")
	if imageStart.MatchString(label) {
		return " "
	}
	return label
}
