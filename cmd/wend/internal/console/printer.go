package console

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
)

// A Style is how text may be shown.
type Style struct {
	Columns int
	Colored bool
}

// To returns a printer that writes to w in this style.
func (s Style) To(w io.Writer) Printer { return Printer{w, s} }

// A Printer writes results for a person.
type Printer struct {
	io.Writer
	Style
}

// Line writes one line, with any control characters in it made visible.
func (p Printer) Line(format string, args ...any) {
	fmt.Fprintln(p, strings.TrimRight(english.Printable(fmt.Sprintf(format, args...)), " "))
}

// ansi holds each colour's number among a terminal's 256. These show on dark and light alike.
var ansi = map[picture.Color]int{
	picture.Muted: 244, picture.Faint: 244, picture.Accent: 202,
	picture.Piece(0): 32, picture.Piece(1): 172, picture.Piece(2): 36, picture.Piece(3): 169,
	picture.Piece(4): 74, picture.Piece(5): 98, picture.Piece(6): 142,
}

// Paint colours text, if the style allows.
func (s Style) Paint(text string, color picture.Color) string {
	if code, ok := ansi[color]; ok && s.Colored && strings.TrimSpace(text) != "" {
		return fmt.Sprintf("\x1b[38;5;%dm%s\x1b[0m", code, text)
	}
	return text
}

// A block is lines of text that may hold colour codes, with the width of each.
type block struct {
	lines  []string
	widths []int
}

func (s Style) block(sketch picture.Sketch) block {
	b := block{[]string{""}, []int{0}}
	for _, span := range sketch {
		for i, text := range strings.Split(span.Text, "\n") {
			text = english.Printable(text)
			if i > 0 {
				b.lines, b.widths = append(b.lines, ""), append(b.widths, 0)
			}
			b.lines[len(b.lines)-1] += s.Paint(text, span.Color)
			b.widths[len(b.lines)-1] += uniseg.StringWidth(text)
		}
	}
	return b
}

// Sketches writes drawings side by side, in as many rows as they need.
func (p Printer) Sketches(sketches ...picture.Sketch) {
	const gap = 4
	var row block
	used := 0
	flush := func() {
		for _, line := range append([]string{""}, row.lines...) {
			fmt.Fprintln(p, strings.TrimRight(line, " "))
		}
		row, used = block{}, 0
	}
	for _, sketch := range sketches {
		b := p.block(sketch)
		width := slices.Max(b.widths)
		if used > 0 && used+width > p.Columns {
			flush()
		}
		for i, line := range b.lines {
			if i == len(row.lines) {
				row.lines, row.widths = append(row.lines, ""), append(row.widths, 0)
			}
			row.lines[i] += strings.Repeat(" ", used-row.widths[i]) + line
			row.widths[i] = used + b.widths[i]
		}
		used += width + gap
	}
	flush()
}

// Table writes rows with their columns aligned.
func (p Printer) Table(rows [][]string) {
	for _, line := range Align(rows) {
		p.Line("%s", line)
	}
}

// Align returns the lines of a table.
func Align(rows [][]string) (lines []string) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], uniseg.StringWidth(english.Printable(cell)))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", 2+widths[i]-uniseg.StringWidth(english.Printable(cell))))
		}
		lines = append(lines, line.String())
	}
	return lines
}

// Captioned puts a line of text over a sketch.
func Captioned(caption string, sketch picture.Sketch) picture.Sketch {
	return append(picture.Sketch{{Text: english.Printable(caption) + "\n", Color: picture.Ink}}, sketch...)
}

// Heading writes a result's first line.
func (p Printer) Heading(title, verdict string) {
	if title == "" {
		p.Line("%s.", english.Sentence(verdict))
	} else {
		p.Line("%s: %s.", title, verdict)
	}
}

// Section writes a blank line and a heading.
func (p Printer) Section(heading string) {
	p.Line("")
	p.Line("%s", heading)
}

// Measure returns the columns and lines that a sketch takes.
func Measure(sketch picture.Sketch) (width, height int) {
	b := Style{}.block(sketch)
	return slices.Max(b.widths), len(b.lines)
}
