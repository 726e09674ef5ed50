package export

import (
	"bufio"
	"context"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/textfile"
	"example.com/wend/render/internal/diagram"
)

// WriteCSV writes a row for each edge, and one with no target for each node that has no edge.
func (g *Graph) WriteCSV(ctx context.Context, w *bufio.Writer) error {
	table := csv.NewWriter(w)
	defer table.Flush()
	ofNodes, ofEdges := g.nodeColumns(), columnsOf(g.d.EdgeChannels, diagram.Cost)
	headings := strings.Fields("source target type move cost")
	for _, c := range ofNodes {
		headings = append(headings, "source_"+c.name, "target_"+c.name)
	}
	for _, c := range ofEdges {
		headings = append(headings, c.name)
	}
	_ = table.Write(headings) // an error comes back with the next row
	key := column[int]{cell: func(node int) string { return textfile.Inert(g.key(node)) }}
	var cells []string
	// A node's own row is an edge to nowhere.
	row := func(e diagram.Edge) error {
		isEdge := e.To >= 0
		ends := func(c column[int]) { cells = append(cells, c.cell(e.From), c.cellIf(isEdge, e.To)) }
		cells = cells[:0]
		ends(key)
		cells = append(cells, direction(e.Role.Is(diagram.TwoWay) || !g.d.Directed), "", "")
		if isEdge {
			cells[3], cells[4] = textfile.Inert(g.d.EdgeName(e)), cellOf(g.d.EdgeChannels.Get(diagram.Cost, e))
		}
		for _, c := range ofNodes {
			ends(c)
		}
		for _, c := range ofEdges {
			cells = append(cells, c.cellIf(isEdge, e))
		}
		return table.Write(cells)
	}
	joined := make([]bool, len(g.d.Nodes))
	err := each(ctx, len(g.d.Edges), func(i int) error {
		e := g.d.Edges[i]
		joined[e.From], joined[e.To] = true, true
		return row(e)
	})
	if err != nil {
		return err
	}
	return each(ctx, len(joined), func(node int) error {
		if joined[node] {
			return nil
		}
		return row(diagram.Edge{From: node, To: -1})
	})
}

// A column gives a cell for each node, or for each edge.
type column[T any] struct {
	name string
	cell func(T) string
}

func (c column[T]) cellIf(exists bool, of T) string {
	if !exists {
		return ""
	}
	return c.cell(of)
}

// nodeColumns lists first those that every table has.
func (g *Graph) nodeColumns() []column[int] {
	columns := []column[int]{
		{"id", strconv.Itoa},
		{diagram.Distance, func(node int) string { return cellOf(g.d.NodeChannels.Get(diagram.Distance, node)) }},
		{"role", func(node int) string { return strings.Join(g.d.Nodes[node].Names(), " ") }},
	}
	if g.d.Name != nil {
		columns = append(columns, column[int]{"label", func(node int) string { return textfile.Inert(g.d.Label(node)) }})
	}
	columns = append(columns, columnsOf(g.d.NodeChannels, diagram.Distance, diagram.ToGoal)...)
	if g.drawing != nil {
		columns = append(columns,
			column[int]{"x", func(node int) string { return formatNumber(roundPosition(g.drawing.At[node].X)) }},
			column[int]{"y", func(node int) string { return formatNumber(roundPosition(g.drawing.At[node].Y)) }})
	}
	return columns
}

func columnsOf[T any](channels diagram.Channels[T], except ...string) (columns []column[T]) {
	for _, c := range channels {
		if c.Unlisted || slices.Contains(except, c.Name) {
			continue
		}
		columns = append(columns, column[T]{c.Name, func(of T) string {
			x, ok := c.Of(of)
			if ok && c.Names != nil {
				return textfile.Inert(c.Names[int(x)])
			}
			return cellOf(x, ok)
		}})
	}
	return columns
}

func cellOf(x float64, ok bool) string {
	if !ok {
		return ""
	}
	return formatNumber(x)
}
