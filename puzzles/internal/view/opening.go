package view

import (
	"context"
	"fmt"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// Opening returns the states near the first start, in as many layers as make a small map. Nothing is solved or valued.
func Opening[S comparable](ctx context.Context, s Subject[S], limits stategraph.Limits) (*Part[S], error) {
	const mostStates, farthest = 500, 40
	if len(s.Space.Starts) == 0 {
		return nil, fmt.Errorf("there is no %s to start from", s.Noun)
	}
	sp, radius := s.from(s.Space.Starts[0]), 1
	graph, states, err := stategraph.Around(ctx, sp, radius, limits)
	for ; err == nil && radius < farthest; radius++ {
		wider, more, err := stategraph.Around(ctx, sp, radius+1, limits.Within(mostStates))
		if isLimit(err) || err == nil && len(more) == len(states) {
			break
		} else if err != nil {
			return nil, err
		}
		graph, states = wider, more
	}
	if err != nil {
		return nil, err
	}
	p := s.part(Near, graph, states)
	p.Caption = fmt.Sprintf("The %s within %s of the start", s.counted(p.Len()), english.Count(radius, "move"))
	p.Depth, p.Flow = p.Depths(), diagram.Free
	if s.Game != nil {
		p.Appraisal = s.Game.Chances(graph, states)
	}
	return p, nil
}
