package render

import (
	"bufio"
	"context"
	"encoding/csv"
	"strconv"
	"strings"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/textfile"
)

// writeCSV writes a row for each edge, and one with no target for each node that has no edge.
func (s *Scene) writeCSV(ctx context.Context, w *bufio.Writer) error {
	table := csv.NewWriter(w)
	defer table.Flush()
	headings := strings.Fields("source target type move cost source_id target_id source_distance target_distance source_role target_role")
	if s.d.Name != nil {
		headings = append(headings, "source_label", "target_label")
	}
	_ = table.Write(headings) // an error comes back with the next row
	end := func(node int) []string {
		if node < 0 {
			return make([]string, 5)
		}
		return []string{textfile.Inert(s.key(node)), strconv.Itoa(node), cellOf(s.d.NodeChannels.Get(diagram.Distance, node)), strings.Join(s.d.Nodes[node].Names(), " "), textfile.Inert(s.d.Label(node))}
	}
	row := func(source, target []string, move, cost string, twoWay bool) error {
		return table.Write([]string{
			source[0], target[0], direction(twoWay || !s.d.Directed), textfile.Inert(move), cost,
			source[1], target[1], source[2], target[2], source[3], target[3], source[4], target[4],
		}[:len(headings)])
	}
	joined := make([]bool, len(s.d.Nodes))
	err := each(ctx, len(s.d.Edges), func(i int) error {
		e := s.d.Edges[i]
		joined[e.From], joined[e.To] = true, true
		return row(end(e.From), end(e.To), s.d.EdgeName(e), cellOf(s.d.EdgeChannels.Get(diagram.Cost, e)), e.Role.Is(diagram.TwoWay))
	})
	if err != nil {
		return err
	}
	return each(ctx, len(joined), func(node int) error {
		if joined[node] {
			return nil
		}
		return row(end(node), end(-1), "", "", false)
	})
}

func cellOf(x float64, ok bool) string {
	if !ok {
		return ""
	}
	return formatNumber(x)
}
