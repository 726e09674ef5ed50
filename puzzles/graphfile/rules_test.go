package graphfile

import (
	"io"

	"example.com/wend/puzzles"
)

// ReadEstimates lets the tests see a puzzle's heuristic, by its states' labels. It returns nil if there is none.
func ReadEstimates(r io.Reader, format Format, o Options) (map[string]float64, error) {
	m, err := readMaze(r, format, o)
	if err != nil {
		return nil, err
	}
	if m.Chart != nil {
		return estimatesOf(newMachineRules(m, o))
	}
	return estimatesOf(newRules(m, o))
}

func estimatesOf[S comparable](rules puzzles.Rules[S], err error) (map[string]float64, error) {
	if err != nil || rules.Heuristic.Of == nil {
		return nil, err
	}
	estimates := map[string]float64{}
	for _, from := range rules.Space.Others {
		for _, s := range append(rules.Space.Next(nil, from), from) {
			estimates[rules.Label(s)] = rules.Heuristic.Of(s)
		}
	}
	return estimates, nil
}
