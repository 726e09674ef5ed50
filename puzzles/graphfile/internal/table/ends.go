package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/remedy"
	"example.com/wend/internal/suggest"
)

// chooseEnds takes the columns that the user has named, by heading or by number.
func (t *edgeList) chooseEnds() error {
	width := max(t.headings.width(), slices.MaxFunc(t.rows, func(a, b row) int { return a.width() - b.width() }).width())
	chosen := []*int{&t.from, &t.to, &t.move}
	for i, name := range t.n.Columns {
		column := t.headings.named(name)
		switch number, err := strconv.Atoi(name); {
		case column >= 0:
		case err != nil && t.headings.cells == nil:
			return suggest.Unknown("column", name, t.rows[0].filled())
		case err != nil:
			return suggest.Unknown("column", name, t.headings.filled())
		case number < 1 || number > width:
			return fmt.Errorf("there is no column %d: they are numbered from 1 to %d", number, width)
		default:
			column = number - 1
		}
		*chosen[i] = column
	}
	if t.from == t.to {
		return errors.New("an edge's ends need two different columns")
	}
	return nil
}

var (
	headingWord = lazy.Regexp(`\p{Lu}?\p{Ll}+|\p{Lu}+|\d+`)
	// A pair such as "Start Date" and "End Date" is about an edge, and does not name its ends.
	measures = lazy.Regexp(`\b(time|timestamp|datetime|date|day|week|month|year|hour|lat|latitude|lon|long|lng|longitude|price|cost|balance|x|y)\b|^(at|on|)$`)

	opposites = [][2]string{
		{"from", "to"}, {"source|src", "target|dest|destination|dst|sink"}, {"origin|orig", "dest|destination"},
		{"departure|depart|dep", "arrival|arrive|arr"}, {"pickup", "dropoff"}, {"sender", "receiver|recipient"},
		{"parent", "child"}, {"old|previous|prev", "new|next|current"}, {"current|present", "next|new"}, {"before", "after"},
		{"start", "end|finish|stop"},
	}
)

// pairedEnds returns the first two columns whose headings differ only in
// opposite words, as "Origin Airport" and "Destination Airport" do, or -1.
func (r row) pairedEnds() (from, to int) {
	for _, pair := range opposites {
		others := make([]string, len(r.cells))
		for column, cell := range r.cells {
			others[column], _ = without(cell, pair[1])
		}
		for column, cell := range r.cells {
			if rest, has := without(cell, pair[0]); has && !measures().MatchString(rest) && slices.Contains(others, rest) {
				return column, slices.Index(others, rest)
			}
		}
	}
	return -1, -1
}

// without returns the other words of a heading, if it has one of those between the bars.
func without(heading, alternatives string) (rest string, has bool) {
	words := headingWord().FindAllString(heading, -1)
	at := slices.IndexFunc(words, func(word string) bool { return slices.Contains(strings.Split(alternatives, "|"), plain(word)) })
	if at < 0 {
		return "", false
	}
	return strings.ToLower(strings.Join(slices.Delete(words, at, at+1), " ")), true
}

// guessEnds takes a pair of opposite headings, or else the first two columns that are not the rows' own numbers, and says so.
func (t *edgeList) guessEnds(shape Shape) error {
	if t.from, t.to = t.headings.pairedEnds(); t.from >= 0 {
		t.noteEnds()
		return nil
	}
	at := slices.IndexFunc(t.rows, func(r row) bool { return len(r.filled()) >= 2 })
	if at < 0 {
		return errNoEdges
	}
	first := t.rows[at]
	var columns []int
	for column, cell := range first.cells {
		if !isBlank(cell) {
			columns = append(columns, column)
		}
	}
	if len(columns) > 2 && t.headings.cells != nil && slices.Contains([]string{"id", "no", "index", "edge", ""}, plain(t.headings.cell(columns[0]))) &&
		(!isBlank(t.headings.cell(columns[0])) || holdsNumbers(t.rows, columns[0])) {
		columns = columns[1:]
	}
	t.from, t.to = columns[0], columns[1]
	if len(columns) > 2 && t.isMove(columns[1], columns[2]) {
		t.move, t.to = columns[1], columns[2]
	}
	if shape == AnyShape && !holdsNumbers(t.rows, t.from) && len(columns) > 2 && all(columns[1:], func(c int) bool { return holdsNumbers(t.rows, c) }) {
		return remedy.By("input edges", errors.New("each row has a name and then only numbers, so it is no edge; nor is it a matrix, whose rows and columns have the same names"))
	}
	const mostUnheaded = 5
	if shape == AnyShape && t.headings.cells == nil && len(columns) > mostUnheaded {
		return remedy.By("columns", fmt.Errorf("no headings such as from and to say which of the %d columns are an edge's ends", len(columns)))
	}
	if t.headings.cells == nil {
		t.n.Note(t.otherReading(shape, first), "found no headings such as from and to, so the first edge is from %s to %s",
			english.Excerpt(first.cell(t.from)), english.Excerpt(first.cell(t.to)))
	} else {
		t.noteEnds()
	}
	return nil
}

func (t *edgeList) noteEnds() {
	t.n.Note("columns", "took the edges to run from column %s to column %s", english.Excerpt(t.headings.cell(t.from)), english.Excerpt(t.headings.cell(t.to)))
}

func (t *edgeList) otherReading(shape Shape, first row) string {
	if shape == AnyShape && len(first.filled()) > 2 && t.n.Cost == "" && !strings.HasPrefix(first.cell(t.to+1), "{") {
		return remedy.Either("columns", "input adjacency")
	}
	return "columns"
}

// isMove reports whether a column stands between two of nodes, as the event in "idle,go,run" does.
func (t *edgeList) isMove(middle, last int) bool {
	sources := map[string]bool{}
	for _, r := range t.rows {
		sources[r.cell(t.from)] = true
	}
	return !slices.ContainsFunc(t.rows, func(r row) bool { return sources[r.cell(middle)] }) && !holdsNumbers(t.rows, last) &&
		slices.ContainsFunc(t.rows, func(r row) bool { return sources[r.cell(last)] })
}
