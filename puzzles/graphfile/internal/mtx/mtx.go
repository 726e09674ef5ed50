// Package mtx reads a sparse matrix in the coordinate form of Matrix Market, with an edge for each entry that is not zero.
package mtx

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/table"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// mostRows bounds what a size line of a few bytes can ask for.
const mostRows = 20_000_000

var banner = lazy.Regexp(`\A\s*(?i:%+ *MatrixMarket)(.*)`)

// Is reports whether a text begins with the format's banner.
func Is(text string) bool { return banner().MatchString(text) }

type matrix struct {
	n                      *network.Network
	symmetry               string
	rows, columns, entries int
}

// Read reads a text of which [Is] is true. The nodes of a square matrix are 1, 2, …, and
// those of any other are its rows r1, r2, … and its columns c1, c2, ….
func Read(text string, n *network.Network) error {
	words := strings.Fields(strings.ToLower(banner().FindStringSubmatch(text)[1]))
	if len(words) != 4 || words[0] != "matrix" || words[1] != "coordinate" {
		return errors.New(`a Matrix Market file is read only as coordinates, under a banner such as "%%MatrixMarket matrix coordinate real general"`)
	}
	if n.Columns != nil {
		return network.ErrNoColumns
	}
	m := &matrix{n: n, symmetry: words[3]}
	if err := suggest.Check("symmetry", m.symmetry, []string{"general", "symmetric", "skew-symmetric", "hermitian"}); err != nil {
		return err
	}
	if n.IsCost("weight"); n.Cost == "3" {
		n.IsCost("3") // the values are the third column
	}
	n.Usual, n.Undirected = network.DecimalPoint, m.symmetry == "symmetric" || m.symmetry == "hermitian"
	sizeLine, entries := 0, 0
	for r, err := range table.NewSplitter(' ').Rows(text) {
		switch {
		case err != nil:
			return err
		case r.IsComment:
		case sizeLine == 0:
			sizeLine, err = r.Line, m.readSize(r)
		default:
			entries, err = entries+1, m.readEntry(r)
		}
		if err != nil {
			return &textfile.Error{Line: r.Line, Err: err}
		}
	}
	if sizeLine == 0 {
		return errors.New("the file ends before the line of its rows, columns and entries")
	}
	if entries != m.entries {
		return textfile.Errorf(sizeLine, "the size line promises %s, but the file has %s", english.Count(m.entries, "entry"), english.Number(entries))
	}
	return nil
}

func (m *matrix) readSize(r table.Row) error {
	_, err := fmt.Sscanf(strings.Join(r.Cells, " ")+"\n", "%d %d %d\n", &m.rows, &m.columns, &m.entries)
	switch {
	case err != nil || min(m.rows, m.columns, m.entries) < 0:
		return fmt.Errorf("expected the numbers of rows, columns and entries, found %s", r)
	case max(m.rows, m.columns) > mostRows:
		return fmt.Errorf("a matrix may have at most %s, and as many columns", english.Count(mostRows, "row"))
	case m.rows == m.columns:
		m.addNodes("", m.rows)
	case m.symmetry != "general":
		return fmt.Errorf("a %s matrix must be square", m.symmetry)
	default:
		m.addNodes("r", m.rows)
		m.addNodes("c", m.columns)
		m.n.Note("", "the matrix is not square, so its edges run from the rows r1, r2, … to the columns c1, c2, …")
	}
	return nil
}

func (m *matrix) addNodes(prefix string, count int) {
	for i := range count {
		m.n.Nodes = append(m.n.Nodes, network.Node{Name: prefix + strconv.Itoa(i+1)})
	}
}

// readEntry reads a row, a column, and no value, a real one or the two parts of a complex one.
func (m *matrix) readEntry(r table.Row) error {
	row, _ := strconv.Atoi(r.Cell(0)) // what is no number is out of range
	column, _ := strconv.Atoi(r.Cell(1))
	if row < 1 || row > m.rows || column < 1 || column > m.columns {
		return fmt.Errorf("the entry %s lies outside the matrix of %s and %s", r, english.Count(m.rows, "row"), english.Count(m.columns, "column"))
	}
	value := r.Cell(2)
	if imaginary := r.Cell(3); imaginary != "" && !network.IsZero(imaginary) {
		value = fmt.Sprintf("(%s, %s)", value, imaginary) // which is no cost
	}
	if network.IsZero(value) {
		return nil
	}
	if m.rows != m.columns {
		column += m.rows
	}
	e := network.Edge{From: int32(row - 1), To: int32(column - 1), Line: int32(r.Line), TwoWay: m.n.Undirected}
	m.n.Join(e, "", value)
	if m.symmetry == "skew-symmetric" && row != column {
		e.From, e.To = e.To, e.From
		m.n.Join(e, "", negated(value))
	}
	return nil
}

func negated(number string) string {
	if positive, isNegative := strings.CutPrefix(number, "-"); isNegative {
		return positive
	}
	return "-" + strings.TrimPrefix(number, "+")
}
