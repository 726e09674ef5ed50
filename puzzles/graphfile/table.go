package graphfile

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
)

// A row is a line of an edge list that is not blank.
type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// column returns the first column that has one of the names, or -1.
func (r row) column(names ...string) int {
	for _, name := range names {
		if i := slices.IndexFunc(r.cells, func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), name) }); i >= 0 {
			return i
		}
	}
	return -1
}

// filled returns the columns whose cells are not blank.
func (r row) filled() (columns []int) {
	for i, cell := range r.cells {
		if strings.TrimSpace(cell) != "" {
			columns = append(columns, i)
		}
	}
	return columns
}

// ends returns the columns that a row of headings names for an edge's ends, or -1.
func (r row) ends() (from, to int) {
	return r.column("from", "source", "src", "origin", "tail", "parent", "node1", "start"),
		r.column("to", "target", "dst", "dest", "destination", "head", "child", "node2", "end")
}

var errNoEdges = errors.New("the file lists no edges: each row needs two nodes")

func readTable(text string, o Options) (*network, error) {
	rows, err := splitRows(text)
	if err != nil {
		return nil, err
	}
	first := slices.IndexFunc(rows, func(r row) bool { return len(r.filled()) >= 2 })
	if first < 0 {
		return nil, errNoEdges
	}
	headings, rows := findHeadings(rows, first, o)
	t := table{network: &network{directed: true}, headings: headings, ids: map[string]int{}}
	if t.from, t.to = headings.ends(); t.from < 0 || t.to < 0 {
		if err := t.guessEnds(rows, o); err != nil {
			return nil, err
		}
	}
	if t.cost = headings.column(o.Cost); t.cost < 0 && o.Cost != "" {
		if t.cost, err = strconv.Atoi(o.Cost); err != nil && headings.cells == nil {
			return nil, fmt.Errorf("the file has no headings, so give the cost's column by its number, not as %s", english.Excerpt(o.Cost))
		} else if err != nil {
			return nil, suggest.Unknown("column", o.Cost, headings.cells)
		}
		t.cost--
	}
	for _, r := range rows {
		if err := t.add(r, o); err != nil {
			return nil, &textfile.Error{Line: r.line, Err: err}
		}
	}
	return t.network, nil
}

// findHeadings returns the row of headings, if there is one, and the rows of data.
func findHeadings(rows []row, first int, o Options) (headings row, data []row) {
	const mostTitles = 6
	for i, r := range rows[:min(len(rows), first+mostTitles)] {
		if from, to := r.ends(); from >= 0 && to >= 0 && (i == first || !strings.EqualFold(r.cell(from), "start")) {
			return r, rows[i+1:]
		}
	}
	isNumber := func(cell string) bool { return strings.IndexAny(strings.TrimSpace(cell), "-0123456789") == 0 }
	top := rows[first]
	if _, err := strconv.Atoi(o.Cost); o.Cost != "" && err != nil && top.column(o.Cost) >= 0 {
		return top, rows[first+1:]
	}
	// Headings are the only words in a column of numbers.
	for _, column := range top.filled() {
		below := rows[first+1:]
		if len(below) > 0 && !isNumber(top.cell(column)) && !slices.ContainsFunc(below, func(r row) bool { return !isNumber(r.cell(column)) }) {
			return top, below
		}
	}
	if first > 0 {
		o.Warn(fmt.Sprintf("took %s as a title", english.Excerpt(strings.Join(rows[0].cells, " "))))
	}
	return row{}, rows[first:]
}

// A table is an edge list being read.
type table struct {
	*network
	headings       row
	from, to, cost int
	ids            map[string]int
}

// guessEnds takes the first two columns that are not the rows' own numbers, and says so.
func (t *table) guessEnds(rows []row, o Options) error {
	first := slices.IndexFunc(rows, func(r row) bool { return len(r.filled()) >= 2 })
	if first < 0 {
		return errNoEdges
	}
	if len(rows) > 1 && len(t.headings.cells) == len(rows)+1 && t.headings.cell(1) == rows[0].cell(0) && t.headings.cell(2) == rows[1].cell(0) {
		return errors.New("this looks like a matrix: list the edges instead, one to a row")
	}
	columns := rows[first].filled()
	if len(columns) > 2 && t.headings.column("id", "#", "no", "index", "") == columns[0] {
		columns = columns[1:]
	}
	t.from, t.to = columns[0], columns[1]
	if t.headings.cells == nil {
		o.Warn(fmt.Sprintf("found no headings such as from and to, so the first edge is from %s to %s",
			english.Excerpt(rows[first].cell(t.from)), english.Excerpt(rows[first].cell(t.to))))
	} else {
		o.Warn(fmt.Sprintf("took the edges to run from column %s to column %s",
			english.Excerpt(t.headings.cell(t.from)), english.Excerpt(t.headings.cell(t.to))))
	}
	return nil
}

func (t *table) add(r row, o Options) error {
	from, hasFrom := t.node(r, t.from, "source")
	to, hasTo := t.node(r, t.to, "target")
	if strings.EqualFold(r.cell(t.headings.column("type")), "undirected") {
		t.directed = false
	}
	if !hasFrom {
		return errors.New("the row has no node for its edge to start from")
	} else if !hasTo {
		return nil // a node by itself
	}
	t.edges = append(t.edges, edge{from: from, to: to, name: t.text(r, t.headings.column("move", "label", "name"))})
	if o.Cost != "" {
		return t.weigh(o.Cost, strings.TrimSpace(r.cell(t.cost)))
	}
	return nil
}

// exported reports whether wend wrote the table. If so, its cells are exact,
// and ids tell apart the nodes that have the same label.
func (t *table) exported() bool { return t.headings.cell(5) == "source_id" }

func (t *table) text(r row, column int) string {
	if t.exported() {
		return strings.TrimPrefix(r.cell(column), "'") // which keeps a spreadsheet from running it
	}
	return strings.TrimSpace(r.cell(column))
}

func (t *table) node(r row, column int, end string) (i int, present bool) {
	label, id, roles := t.text(r, column), "", ""
	if t.exported() {
		id, roles = r.cell(t.headings.column(end+"_id")), r.cell(t.headings.column(end+"_role"))
	}
	if id = cmp.Or(id, label); id == "" {
		return 0, false
	}
	i, known := t.ids[id]
	if !known {
		i, t.ids[id], t.nodes = len(t.nodes), len(t.nodes), append(t.nodes, marked(label, roles))
	}
	return i, true
}

// splitRows reads the cells, under the separator that the most lines have.
func splitRows(text string) (rows []row, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = separator(text), -1
	reader.TrimLeadingSpace = reader.Comma != '\t' && !strings.HasPrefix(text, "source,target,type,move,")
	for {
		cells, err := reader.Read()
		if failure, ok := errors.AsType[*csv.ParseError](err); ok && errors.Is(err, csv.ErrBareQuote) {
			return nil, textfile.Errorf(failure.Line, `a cell that holds " must be in quotes, with the " doubled`)
		} else if ok {
			return nil, textfile.Errorf(failure.StartLine, "a quoted cell does not end where it should")
		} else if errors.Is(err, io.EOF) {
			return rows, nil
		}
		line, _ := reader.FieldPos(0)
		if r := (row{line, cells}); r.filled() != nil && !isRemark(cells[0], rows == nil) {
			rows = append(rows, r)
		}
	}
}

func isRemark(cell string, first bool) bool {
	rest, hashed := strings.CutPrefix(cell, "#")
	return hashed && (rest == "" || unicode.IsSpace(rune(rest[0]))) || first && strings.HasPrefix(cell, "sep=")
}

func separator(text string) rune {
	const sampled = 64 << 10
	best, most := ' ', 0
	for _, candidate := range "\t;|," {
		lines := 0
		for line := range strings.Lines(text[:min(len(text), sampled)]) {
			for i, part := range strings.Split(line, `"`) {
				if i%2 == 0 && strings.ContainsRune(part, candidate) && line[0] != '#' {
					lines++
					break
				}
			}
		}
		if lines > most {
			best, most = candidate, lines
		}
	}
	return best
}
