package puzzles

import (
	"context"

	"example.com/wend/puzzles/internal/view"
	"example.com/wend/stategraph"
)

// Opening builds a NearView of a few hundred states round the start, without
// solving or valuing anything. It is therefore quick for a puzzle of any size.
func (p *Puzzle) Opening(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	return p.engine.showOpening(ctx, limits)
}

func (t typed[S]) showOpening(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	return t.graph(view.Opening(ctx, t.subject(), limits))
}
