package report

import (
	"encoding/csv"
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
)

// A TableFormat is a way of writing a table. The empty one is text, among other text.
type TableFormat string

// TableFormats lists the formats.
func TableFormats() []TableFormat { return []TableFormat{"text", "markdown", "csv", "latex"} }

// A table has headings in its first row. A nil row stands for rows that are left out.
type table [][]string

// trimmed returns the table with only the columns that have something below their headings.
func (t table) trimmed() table {
	for column := len(t[0]) - 1; column >= 0; column-- {
		if slices.ContainsFunc(t[1:], func(row []string) bool { return row != nil && row[column] != "" }) {
			continue
		}
		for i, row := range t {
			if row != nil {
				t[i] = slices.Delete(row, column, column+1)
			}
		}
	}
	return t
}

func (t table) write(out console.Printer, format TableFormat) {
	switch format {
	case "markdown":
		escaped := t.escaped(markdownEscapes.Replace)
		for _, row := range slices.Insert(escaped, 1, slices.Repeat([]string{"---"}, len(t[0]))) {
			out.Line("| %s |", strings.Join(row, " | "))
		}
	case "csv":
		rows := slices.DeleteFunc(t.escaped(textfile.Inert), func(row []string) bool { return row[0] == gap })
		_ = csv.NewWriter(out).WriteAll(rows) // the console remembers a failure
	case "latex":
		t.writeLaTeX(out)
	default:
		out.Table(t.escaped(strings.Clone))
	}
}

const gap = "…"

// escaped returns the cells with their control characters made visible, and then escaped for a format.
func (t table) escaped(escape func(string) string) (rows [][]string) {
	for _, row := range t {
		cells := make([]string, len(t[0]))
		for i, cell := range row {
			cells[i] = escape(english.Printable(cell))
		}
		if row == nil {
			cells[0] = escape(gap)
		}
		rows = append(rows, cells)
	}
	return rows
}

var (
	markdownEscapes = strings.NewReplacer(`\`, `\\`, "|", `\|`, "*", `\*`, "_", `\_`, "`", "\\`", "<", `\<`, "[", `\[`, "&", `\&`, "~", `\~`, "$", `\$`)
	latexEscapes    = strings.NewReplacer(
		`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "_", `\_`, "%", `\%`, "[", "{[}", "*", "{*}",
		"~", `\textasciitilde{}`, "^", `\textasciicircum{}`, "<", `\textless{}`, ">", `\textgreater{}`, "|", `\textbar{}`, `"`, `\texttt{"}`,
		"α", `$\alpha$`, "β", `$\beta$`, "−∞", `$-\infty$`, "∞", `$\infty$`, "−", "$-$", "≤", `$\le$`, "≥", `$\ge$`, "→", `$\to$`, "←", `$\gets$`, gap, `\dots{}`, "· ", `$\cdot$\,`, "·", `$\cdot$`)
)
