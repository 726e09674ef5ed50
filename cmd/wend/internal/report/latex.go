package report

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/wend/cmd/wend/internal/console"
)

// What a page of LaTeX's article class holds, in characters and lines, and what a column's margins take of it.
const pageWidth, pageLines, columnMargins = 66, 40, 2.4

// writeLaTeX writes tabulars that need no package. Long columns wrap, and since
// a tabular cannot be split between pages, a long table is written as several.
func (t table) writeLaTeX(out console.Printer) {
	longest := make([]int, len(t[0]))
	for _, row := range t {
		for i, cell := range row {
			longest[i] = max(longest[i], utf8.RuneCountInString(cell))
		}
	}
	widest, columns, ending := widestColumn(longest), "", `\\`
	rows := t.escaped(latexEscapes.Replace)
	for i, length := range longest {
		if length <= widest {
			columns += "l"
			continue
		}
		columns, ending = columns+fmt.Sprintf(`p{%.2f\linewidth}`, float64(widest)/pageWidth), `\tabularnewline`
		for _, row := range rows {
			row[i] = `\raggedright ` + row[i]
		}
	}
	for next := 1; ; out.Line("") {
		out.Line(`\noindent\begin{tabular}{%s}`, columns)
		out.Line(`\hline`)
		out.Line(`%s %s`, strings.Join(rows[0], " & "), ending)
		out.Line(`\hline`)
		for lines := 0; next < len(t) && (lines == 0 || lines+height(t[next], widest) <= pageLines); next++ {
			out.Line(`%s %s`, strings.Join(rows[next], " & "), ending)
			lines += height(t[next], widest)
		}
		out.Line(`\hline`)
		out.Line(`\end{tabular}`)
		if next == len(t) {
			return
		}
	}
}

// widestColumn returns the most characters that a column may have on a line, for all to fit on the page.
func widestColumn(longest []int) int {
	const narrowest = 8
	widest := slices.Max(longest)
	for ; widest > narrowest; widest-- {
		total := 0.0
		for _, length := range longest {
			total += float64(min(length, widest)) + columnMargins
		}
		if total <= pageWidth {
			break
		}
	}
	return widest
}

// height returns about how many lines a row takes, when its words are wrapped to a width.
func height(row []string, width int) int {
	most := 1
	for _, cell := range row {
		lines, used := 1, 0
		for word := range strings.FieldsSeq(cell) {
			length := utf8.RuneCountInString(word)
			if used > 0 && used+length > width {
				lines, used = lines+1, 0
			}
			used += length + 1
		}
		most = max(most, lines)
	}
	return most
}
