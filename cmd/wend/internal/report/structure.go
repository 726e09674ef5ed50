package report

import (
	"cmp"
	"slices"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A survey is a graph's structure, of which only so many items of each kind are named.
type survey struct {
	*puzzles.Graph
	found puzzles.Structure
	limit int
}

// WithStructure adds the graph's structure to the report of its figures. A limit of 0 is the usual one.
func WithStructure(figures Report, g *puzzles.Graph, limit int) Report {
	const inData, inText = 100, 8
	found, r := g.Structure(), figures
	r.Data = func() Record { return append(figures.Data(), survey{g, found, cmp.Or(limit, inData)}.data()...) }
	r.Text = func(out console.Printer) {
		figures.Text(out)
		newReview(survey{g, found, cmp.Or(limit, inText)}, out).write()
	}
	return r
}

func (s survey) data() (r Record) {
	if s.HasGoal {
		r = Record{
			{"bottlenecks", s.labels(s.found.Bottlenecks)}, {"lost", s.found.Lost}, {"lost_share", float64(s.found.Lost) / float64(max(s.Len(), 1))},
			{"fatal_moves", len(s.found.FatalMoves)}, {"earliest_fatal_moves", s.moves(first(s.found.FatalMoves, s.limit))},
		}
	}
	if s.found.Hardest >= 0 {
		r = append(r, field{"hardest", s.found.HardestMoves}, field{"hardest_state", s.label(s.found.Hardest)})
	}
	return slices.Concat(r, Record{
		{"strong_components", len(s.found.Components)}, {"cycle", s.moves(s.found.Cycle)}, {"cycle_is_shortest", s.found.IsShortest},
		{"stuck", s.labels(first(s.found.DeadEnds, s.limit))},
	})
}

func first[T any](items []T, most int) []T { return items[:min(len(items), most)] }

func (s survey) label(node int) string {
	if s.Labelled {
		return s.State(node).Text()
	}
	return s.State(node).Label()
}

func (s survey) labels(nodes []int) []string {
	labels := make([]string, len(nodes))
	for i, node := range nodes {
		labels[i] = s.label(node)
	}
	return labels
}

func (s survey) moves(arcs []stategraph.Arc) []Record {
	moves := make([]Record, len(arcs))
	for i, arc := range arcs {
		moves[i] = Record{{"from", s.label(arc.From)}, {"move", s.MoveName(arc)}, {"to", s.label(arc.To)}}
	}
	return moves
}
