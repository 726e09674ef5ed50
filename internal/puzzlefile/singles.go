package puzzlefile

import (
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	"example.com/wend/internal/table"
	"example.com/wend/internal/textfile"
)

// Singles is the [Splitter] for files with one word on each line, among any numbers and dates. Under a
// heading that names their column, it keeps only that. Titles above the first word are passed over.
func Singles(r io.Reader) iter.Seq2[textfile.Line, error] { return gather(r, &singleGatherer{}) }

// Single returns the words of such a line. Excel's first line, which names the separator, has none.
func Single(line string) []string {
	line, _, _ = strings.Cut(line, "#")
	return slices.DeleteFunc(Words(line), func(word string) bool {
		return strings.ContainsFunc(word, unicode.IsDigit) || word == "sep=" || !strings.ContainsFunc(word, unicode.IsLetter)
	})
}

type singleGatherer struct {
	// Once a heading has named the column of the words, columns splits the lines as it does.
	columns *table.Splitter
	column  int
	// held are the first lines, while what follows may yet show them to be titles.
	held  []textfile.Line
	begun bool
}

var wordHeadings = []string{"word", "words", "start", "startword", "from", "begin", "first", "puzzle"}

func isWordHeading(cell string) bool {
	return slices.Contains(wordHeadings, strings.NewReplacer("_", "", " ", "").Replace(strings.ToLower(cell)))
}

func (g *singleGatherer) take(line textfile.Line) []textfile.Line {
	const mostTitles = 5
	if IsBlank(line.Text) || table.IsComment(line.Text) || IsRule(line.Text) || !g.begun && g.takeHeading(line.Text) {
		return nil
	}
	if g.columns != nil {
		line.Text = table.Row{Cells: g.columns.Cells(line.Text)}.Cell(g.column)
	}
	words := Single(line.Text)
	switch {
	case g.begun:
		return []textfile.Line{line}
	case len(g.held) < mostTitles && (len(words) != 1 || isWordHeading(words[0])):
		g.held = append(g.held, line)
		return nil
	case len(words) == 1: // a lone heading such as "word" is a puzzle too, if it looks like the next
		g.held = slices.DeleteFunc(g.held, func(above textfile.Line) bool { return !isLike(Single(above.Text), words[0]) })
	}
	g.begun = true
	return append(g.flush(), line)
}

func isLike(words []string, next string) bool {
	return len(words) == 1 && len(words[0]) == len(next) && (words[0] == strings.ToLower(words[0])) == (next == strings.ToLower(next))
}

func (g *singleGatherer) takeHeading(line string) bool {
	separator := table.Separator(line)
	columns := table.NewSplitter(separator)
	cells := columns.Cells(line)
	at := slices.IndexFunc(cells, isWordHeading)
	if at < 0 || separator == ' ' || len(Single(line)) < 2 {
		return false
	}
	*g = singleGatherer{columns: columns, column: at, begun: true}
	return true
}

func (g *singleGatherer) flush() []textfile.Line {
	held := g.held
	g.held = nil
	return held
}
