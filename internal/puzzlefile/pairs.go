package puzzlefile

import (
	"encoding/csv"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
)

// Pairs is the [Splitter] for files with two words on each line. Under a heading
// that names their columns, it keeps only those two, the first word first.
func Pairs(r io.Reader) iter.Seq2[textfile.Line, error] { return gather(r, &pairGatherer{from: -1}) }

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
	from, to int // the columns of the words, if a heading has named them
	// doubtful holds the first lines while a heading may yet show them to be titles.
	doubtful            []textfile.Line
	begun, columnsBegun bool
}

func (g *pairGatherer) take(line textfile.Line) []textfile.Line {
	const mostTitles = 5
	row := columns(line.Text)
	line.Text = strings.Trim(line.Text, " \t,;")
	if IsBlank(line.Text) || line.Text[0] == '#' || IsRule(line.Text) {
		return nil
	}
	inColumns := strings.ContainsAny(line.Text, ",;\t")
	// A heading comes before any pair, or any in columns. Further down, "start,end" is a puzzle.
	if inColumns && !g.columnsBegun || !g.begun && len(Words(line.Text)) == 2 {
		if from, to := pairColumns(row); from >= 0 {
			g.from, g.to, g.doubtful, g.begun, g.columnsBegun = from, to, nil, true, inColumns
			return nil
		}
	}
	if g.from >= 0 && len(row) > max(g.from, g.to) && (inColumns || len(row) == 2) {
		line.Text = row[g.from] + " " + row[g.to]
	}
	pair := Pair(line.Text)
	if !g.begun && len(pair) != 2 && g.doubtful == nil {
		return nil
	}
	if !g.begun && len(g.doubtful) < mostTitles && (len(pair) != 2 || couldBeTitle(pair, inColumns)) {
		g.doubtful = append(g.doubtful, line)
		return nil
	}
	g.begun, g.columnsBegun = true, g.columnsBegun || inColumns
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

// columns splits a line as a spreadsheet would or, if it has no separator, into words.
func columns(line string) []string {
	at := strings.IndexAny(line, ",;\t")
	if at < 0 {
		return Words(line)
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = rune(line[at]), true
	row, _ := reader.Read() // with lazy quotes, any one line is a record
	return row
}

var headingFiller = strings.NewReplacer("word", "", "_", "", " ", "", `"`, "")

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
