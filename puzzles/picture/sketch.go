package picture

import "strings"

// A Sketch is a drawing in characters, for a terminal. A newline in its text
// begins the next row.
type Sketch []Span

// A Span is a run of text in one colour.
type Span struct {
	Text  string
	Color Color
}

// Add appends text to the sketch.
func (s *Sketch) Add(text string, color Color) { *s = append(*s, Span{text, color}) }

// String returns the sketch without its colours.
func (s Sketch) String() string {
	var b strings.Builder
	for _, span := range s {
		b.WriteString(span.Text)
	}
	return b.String()
}
