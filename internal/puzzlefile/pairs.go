package puzzlefile

import (
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/wend/internal/lazy"
	"example.com/wend/internal/table"
	"example.com/wend/internal/textfile"
)

// Pairs is the [Splitter] for files with two words on each line. Under a heading
// that names their columns, it keeps only those two, the first word first.
func Pairs(r io.Reader) iter.Seq2[textfile.Line, error] {
	return gather(r, &pairGatherer{shapes: map[shape]bool{}})
}

// Pair returns the words at the start of a line, up to any number or note.
func Pair(line string) []string {
	words := slices.DeleteFunc(Words(trailingFlags().ReplaceAllString(line, "")), func(word string) bool { return word == "-" })
	if len(words) > 2 && itemNumber().MatchString(words[0]) {
		words = words[1:]
	}
	if len(words) > 2 && words[1] == "to" {
		words = slices.Delete(words, 1, 2)
	}
	if end := slices.IndexFunc(words, func(word string) bool { return strings.IndexAny(word, "#(0123456789") == 0 }); end >= 2 {
		return words[:end]
	}
	return words
}

var (
	itemNumber    = lazy.Regexp(`^\d+[.)]$`)
	trailingFlags = lazy.Regexp(`\s--\pL+ \d.*`) // which a newly set puzzle may have
)

type pairGatherer struct {
	// Once a heading has named the columns of the words, columns splits the lines as it does.
	columns  *table.Splitter
	from, to int
	// doubtful holds the first lines while a heading may yet show them to be titles.
	doubtful []textfile.Line
	begun    bool
	// shapes are those of the lines so far, while no pair has been found.
	shapes map[shape]bool
}

type shape struct {
	separator rune
	cells     int
}

// takeHeading looks for one in the first line of each shape. Further down, "start,end" is a puzzle,
// and only "from,to" shows that what is above it was a title.
func (g *pairGatherer) takeHeading(line string) bool {
	separator := table.Separator(line)
	columns := table.NewSplitter(separator)
	heading := table.Row{Cells: columns.Cells(line)}
	s := shape{separator, len(heading.Filled())}
	isFirst := !g.shapes[s]
	g.shapes[s] = true
	from, to := pairColumns(heading.Cells)
	if from < 0 || separator == ' ' && s.cells != 2 || !isFirst && !strings.EqualFold(heading.Cells[from], "from") {
		return false
	}
	*g = pairGatherer{columns: columns, from: from, to: to, begun: true}
	return true
}

func (g *pairGatherer) take(line textfile.Line) []textfile.Line {
	const mostTitles = 5
	whole := line.Text
	line.Text = strings.Trim(line.Text, " \t,;")
	if IsBlank(line.Text) || table.IsComment(line.Text) || IsRule(line.Text) || !g.begun && g.takeHeading(whole) {
		return nil
	}
	if g.columns != nil {
		if row := g.columns.Cells(whole); len(row) > max(g.from, g.to) {
			line.Text = row[g.from] + " " + row[g.to]
		}
	}
	pair := Pair(line.Text)
	if !g.begun && len(pair) != 2 && g.doubtful == nil {
		return nil
	}
	if !g.begun && len(g.doubtful) < mostTitles && (len(pair) != 2 || couldBeTitle(pair, strings.ContainsAny(line.Text, ",;\t"))) {
		g.doubtful = append(g.doubtful, line)
		return nil
	}
	g.begun = true
	return append(g.flush(), line)
}

func (g *pairGatherer) flush() []textfile.Line {
	held := g.doubtful
	g.doubtful = nil
	return held
}

// couldBeTitle reports whether two words are more like "Weekly ladders" than "cold warm".
func couldBeTitle(pair []string, inColumns bool) bool {
	first, _ := utf8.DecodeRuneInString(pair[0])
	uneven := utf8.RuneCountInString(pair[0]) != utf8.RuneCountInString(pair[1])
	if inColumns {
		return unicode.IsUpper(first) && uneven
	}
	return unicode.IsUpper(first) || uneven
}

var headingFiller = strings.NewReplacer("word", "", "_", "", " ", "")

// pairColumns returns the columns that a heading gives to the first and last words, or -1 for both.
func pairColumns(heading []string) (from, to int) {
	names := make([]string, len(heading))
	for i, cell := range heading {
		names[i] = headingFiller.Replace(strings.ToLower(cell))
	}
	for _, pair := range [][2]string{
		{"from", "to"}, {"start", "end"}, {"start", "goal"}, {"start", "target"}, {"start", "finish"},
		{"begin", "end"}, {"source", "target"}, {"first", "last"}, {"1", "2"},
	} {
		if from, to = slices.Index(names, pair[0]), slices.Index(names, pair[1]); from >= 0 && to >= 0 && heading[from] != "1" {
			return from, to
		}
	}
	return -1, -1
}
