package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/note"
)

// findEnds takes the columns that the user names, or the one pair of headings that belong together, or the first two.
func (t *edgeList) findEnds(shape Shape) error {
	switch pairs := endPairs(t.headings); {
	case t.n.Columns != nil:
		return t.takeChosenEnds()
	case len(pairs) > 1:
		return t.refuseEnds("more than one pair of headings could be an edge's ends", pairs...)
	case len(pairs) == 0:
		return t.takeFirstColumns(shape)
	case plain(t.headings.Cell(pairs[0].from)) == "tail" && pairs[0].to < pairs[0].from:
		return t.refuseEnds("edges run from head to tail in a knowledge graph, and from tail to head in graph theory", pair{pairs[0].to, pairs[0].from}, pairs[0])
	default:
		t.from, t.to = pairs[0].from, pairs[0].to
		return nil
	}
}

func (t *edgeList) takeChosenEnds() (err error) {
	chosen := []*int{&t.from, &t.to, &t.move}
	for i, name := range t.n.Columns {
		if *chosen[i], err = t.findColumn(name); err != nil {
			return err
		}
	}
	if t.from == t.to {
		return errors.New("an edge's ends need two different columns")
	}
	return nil
}

// findColumn returns the column that the user gives by its heading, or by its number from 1.
func (s *reader) findColumn(name string) (int, error) {
	if column := typedColumn(s.headings, name); column >= 0 {
		return column, nil
	}
	number, err := strconv.Atoi(name)
	switch last := s.margin + max(s.headings.Width(), widest(s.rows)); {
	case err != nil && s.headings.Cells == nil:
		return 0, fmt.Errorf("found no heading %s, so give the column by its number", english.Excerpt(name))
	case err != nil:
		return 0, suggest.Unknown("column", name, s.headings.Filled())
	case number <= s.margin || number > last:
		return 0, fmt.Errorf("there is no column %d: they are numbered from %d to %d", number, s.margin+1, last)
	}
	return number - 1 - s.margin, nil
}

// takeFirstColumns takes the first two for the ends, unless the headings or the cells point to others.
func (t *edgeList) takeFirstColumns(shape Shape) error {
	const mostUnheaded = 5
	t.from, t.to = 0, 1
	width, isBare := widest(t.rows), t.headings.Cells == nil
	switch likely := t.likeliestEnds(); {
	case width < 2 || shape == AnyShape && !t.hasNames():
		return errNoEdges
	case slices.ContainsFunc(t.headings.Cells, isHalfOfPair):
		return t.refuseEnds("the headings have only half of a pair such as from and to", likely)
	case isBare && width == 3 && likely == pair{0, 2} && !holdsNumbers(t.rows, 0): // as in idle,go,run
		t.move, t.to = 1, 2
	case likely != pair{0, 1}:
		return t.refuseEnds("no headings such as from and to say which columns are an edge's ends", likely, pair{0, 1})
	case isBare && shape == AnyShape && width > mostUnheaded:
		return t.refuseEnds(fmt.Sprintf("no headings such as from and to say which of the %d columns are an edge's ends", width), likely)
	}
	if !isBare {
		t.n.Note("columns", "took the edges to run from column %s to column %s", english.Excerpt(t.headings.Cell(t.from)), english.Excerpt(t.headings.Cell(t.to)))
		return nil
	}
	first := t.rows[max(0, slices.IndexFunc(t.rows, func(r row) bool { return r.Cell(t.to) != "" }))]
	t.n.Note("columns", "found no headings such as from and to, so the first edge is from %s to %s", english.Excerpt(first.Cell(t.from)), english.Excerpt(first.Cell(t.to)))
	return nil
}

// hasNames tells a table from a drawing, whose cells have no letters or digits, and from code, whose brackets span cells.
func (t *edgeList) hasNames() bool {
	first := t.rows[0].Cell(0)
	opens := strings.ContainsAny(first, "([{") && !strings.ContainsAny(first, ")]}")
	return !opens && slices.ContainsFunc(t.rows, func(r row) bool { return plain(r.Cell(0)+r.Cell(1)) != "" })
}

// likeliestEnds returns the first two columns that are of one kind and do not number the rows, unless
// two others have more names in common. Numbers prove nothing so, since any weight may happen to be a node.
func (t *edgeList) likeliestEnds() pair {
	width := min(widest(t.rows), mostCompared)
	if width <= 2 {
		return pair{0, 1}
	}
	names := make([]map[string]bool, width) // nil for numbers
	for column := range names {
		if !holdsNumbers(t.rows, column) {
			names[column] = namesInColumn(t.rows, column)
		}
	}
	areAlike := func(a, b int) bool { return (names[a] == nil) == (names[b] == nil) }
	best := pair{1, 2}
	switch {
	case t.headings.Cells != nil && slices.Contains([]string{"", "id", "no", "index", "edge"}, plain(t.headings.Cell(0))):
	case areAlike(0, 1):
		best = pair{0, 1}
	case areAlike(0, 2):
		best = pair{0, 2}
	}
	most := countShared(names[best.from], names[best.to])
	for from := range names {
		for to := from + 1; to < width; to++ {
			if shared := countShared(names[from], names[to]); shared > most {
				best, most = pair{from, to}, shared
			}
		}
	}
	return best
}

func countShared(a, b map[string]bool) (count int) {
	for name := range a {
		if b[name] && !isNothing(name) {
			count++
		}
	}
	return count
}

// refuseEnds offers the choices, with those whose columns have the most in common first.
func (t *edgeList) refuseEnds(reason string, choices ...pair) error {
	const mostOffered = 4
	choices = choices[:min(len(choices), mostOffered)]
	shared := func(p pair) int { return countShared(namesInColumn(t.rows, p.from), namesInColumn(t.rows, p.to)) }
	slices.SortStableFunc(choices, func(a, b pair) int { return shared(b) - shared(a) })
	var options []string
	for _, p := range choices {
		options = append(options, columnsOption(t.columnName(p.from), t.columnName(p.to)))
	}
	return note.Hint(note.Either(options...), errors.New(reason))
}

// columnName returns what the user can call a column.
func (s *reader) columnName(column int) string {
	if name := s.headings.Cell(column); typedColumn(s.headings, name) == column && !strings.ContainsAny(name, ",'\n") {
		return name
	}
	return strconv.Itoa(s.margin + column + 1)
}

func columnsOption(from, to string) string {
	if value := from + "," + to; strings.ContainsAny(value, " ()&;|<>$#*?\"") {
		return "columns '" + value + "'"
	}
	return "columns " + from + "," + to
}
