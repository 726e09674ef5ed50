package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/term"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
)

// A console is where a call reads and writes.
type console struct {
	stdin          *os.File
	stdout, stderr *os.File
	out            *bufio.Writer // buffers stdout, and remembers its first error
	gauge          gauge
	style
}

// A style is how text may be shown.
type style struct {
	columns int
	colored bool
}

func newConsole(stdin, stdout, stderr *os.File) *console {
	c := &console{stdin: stdin, stdout: stdout, stderr: stderr, out: bufio.NewWriterSize(stdout, 64<<10), style: style{columns: 80}}
	if width, _, err := term.GetSize(int(stdout.Fd())); err == nil && width > 0 {
		c.columns, c.colored = width, os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	}
	return c
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// note tells the user something that is not a result, on one line.
func (c *console) note(format string, args ...any) {
	c.gauge.clear()
	fmt.Fprintf(c.stderr, "wend: %s\n", english.Printable(fmt.Sprintf(format, args...)))
}

func (c *console) flush() error {
	if err := c.out.Flush(); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}

// A printer writes results for a person.
type printer struct {
	io.Writer
	style
}

// line writes one line, with any control characters in it made visible.
func (p printer) line(format string, args ...any) {
	fmt.Fprintln(p, strings.TrimRight(english.Printable(fmt.Sprintf(format, args...)), " "))
}

// ansi holds each colour's number among a terminal's 256. These show on dark and light alike.
var ansi = map[picture.Color]int{
	picture.Muted: 244, picture.Faint: 244, picture.Accent: 202,
	picture.Piece(0): 32, picture.Piece(1): 172, picture.Piece(2): 36, picture.Piece(3): 169,
	picture.Piece(4): 74, picture.Piece(5): 98, picture.Piece(6): 142,
}

func (s style) paint(text string, color picture.Color) string {
	if code, ok := ansi[color]; ok && s.colored && strings.TrimSpace(text) != "" {
		return fmt.Sprintf("\x1b[38;5;%dm%s\x1b[0m", code, text)
	}
	return text
}

// A block is lines of text that may hold colour codes, with the width of each.
type block struct {
	lines  []string
	widths []int
}

func (s style) block(sketch picture.Sketch) block {
	b := block{[]string{""}, []int{0}}
	for _, span := range sketch {
		for i, text := range strings.Split(span.Text, "\n") {
			if text = english.Printable(text); i > 0 {
				b.lines, b.widths = append(b.lines, ""), append(b.widths, 0)
			}
			b.lines[len(b.lines)-1] += s.paint(text, span.Color)
			b.widths[len(b.lines)-1] += uniseg.StringWidth(text)
		}
	}
	return b
}

// sketches writes drawings side by side, in as many rows as they need.
func (p printer) sketches(sketches ...picture.Sketch) {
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
		if used > 0 && used+width > p.columns {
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

// table writes rows with their columns aligned.
func (p printer) table(rows [][]string) {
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
		p.line("%s", line.String())
	}
}

// captioned puts a line of text over a sketch.
func captioned(caption string, sketch picture.Sketch) picture.Sketch {
	return append(picture.Sketch{{Text: english.Printable(caption) + "\n", Color: picture.Ink}}, sketch...)
}
