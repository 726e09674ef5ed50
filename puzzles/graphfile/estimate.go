package graphfile

import "example.com/wend/puzzles"

// heuristic returns the estimates that the options ask for, if any. The goals must be known by now.
func (m *maze) heuristic(o Options) (h puzzles.Heuristic[int], err error) {
	if o.Estimate == "" {
		return h, nil
	}
	estimates, err := m.NodeEstimates()
	return puzzles.Heuristic[int]{Name: "each node's attribute " + o.Estimate, Of: func(node int) float64 { return estimates[node] }}, err
}
