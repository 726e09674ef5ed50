package puzzles

import (
	"context"
	"slices"

	"example.com/wend/stategraph"
)

// The most states that are worth exploring for a picture: a puzzle that places
// its own states can show far more of them than a layout can untangle.
const (
	mostPlaced  = 5_000_000
	mostLaidOut = 200_000
)

// showLegible returns the largest view that a reader can make sense of.
func (t *typed[S]) showLegible(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	budget := int64(mostLaidOut)
	if t.Place != nil {
		budget = mostPlaced
	}
	whole, err := t.showWhole(ctx, limits.Within(budget))
	switch {
	case err == nil && (t.Place != nil || whole.legible()):
		return whole, nil
	case err == nil && whole.Solution != nil:
		if g, err := t.winning(ctx, whole, limits); err != nil || g.legible() {
			return g, err
		}
		const mostShortest = 60
		if g, err := t.showShortest(ctx, limits); err != nil || len(g.Solution)+1 < g.Len() && g.Len() <= mostShortest {
			return g, err
		}
	case err != nil && (!isLimit(err) || limits.States == limits.Within(budget).States):
		return nil, err // the caller's own limit is not ours to work round
	}
	if t.Space.HasGoal() {
		if g, err := t.showSolution(ctx, limits); !isUnsolvable(err) {
			return g, err
		}
	}
	return t.showBeginning(ctx, limits)
}

// showBeginning returns as many layers round the start as can be read.
func (t *typed[S]) showBeginning(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	const mostStates, widestRow, farthest = 300, 24, 40
	aimless := *t
	if t.Space.Game != nil { // twice as much of a game fits without its mirror images
		aimless = *t.reduce().(*typed[S])
	}
	aimless.Space.Goal, aimless.Space.Goals = nil, nil
	shown, err := aimless.showNear(ctx, View{Radius: 1}, limits)
	for radius := 2; err == nil && radius <= farthest; radius++ {
		g, err := aimless.showNear(ctx, View{Radius: radius}, limits.Within(mostStates))
		if isLimit(err) || err == nil && (g.Len() == shown.Len() || g.Flow != Free && slices.Max(g.Layers()) > widestRow) {
			break
		} else if err != nil {
			return nil, err
		}
		shown = g
	}
	return shown, err
}

// legible reports whether the graph can be drawn without turning into a blot.
// A graph d moves deep has room in the plane for edges in proportion to d².
func (g *Graph) legible() bool {
	const anyShape, inLayers, roomPerSquareMove = 400, 4000, 12
	depth := slices.Max(g.Depth)
	return g.LinkCount() <= max(anyShape, roomPerSquareMove*depth*depth) || g.Flow != Free && g.LinkCount() <= inLayers
}
