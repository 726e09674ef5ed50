package view

import (
	"slices"

	"example.com/wend/internal/diagram"
	"example.com/wend/puzzles/internal/outline"
)

// The most states that are worth exploring for a picture: a puzzle that places
// its own states can show far more of them than a layout can untangle.
const (
	mostPlaced  = 5_000_000
	mostLaidOut = 200_000
)

// legible returns the largest view that a reader can make sense of.
func (s showing[S]) legible(complete bool) (*Part[S], error) {
	if s.Imported && s.Space.Size > 0 { // unlike a state machine's, its states are all in memory
		return s.legibleImport(complete)
	}
	budget := int64(mostLaidOut)
	if s.Placed {
		budget = mostPlaced
	}
	whole, err := s.within(budget).whole()
	switch {
	case err == nil && s.Imported:
		return s.legibleImport(complete)
	case err == nil && (s.Placed || whole.isLegible()):
		return whole, nil
	case err == nil && (complete || whole.Solution == nil && s.Game == nil):
		whole.Kind = Outline
		return whole, nil
	case err == nil && whole.Solution != nil:
		if p, err := s.winning(whole); err != nil || p.isLegible() {
			return p, err
		}
		const mostShortest = 60
		if p, err := s.shortest(); err != nil || len(p.Solution)+1 < p.Len() && p.Len() <= mostShortest {
			return p, err
		}
	case err != nil && (!isLimit(err) || s.limits.States == s.limits.Within(budget).States):
		return nil, err // the caller's own limit is not ours to work round
	}
	if s.Space.HasGoal() {
		if p, err := s.solution(); !isUnsolvable(err) {
			return p, err
		}
	}
	return s.beginning()
}

// legibleImport returns the whole graph, or else the route among its neighbours, or else the outline.
func (s showing[S]) legibleImport(complete bool) (*Part[S], error) {
	const anyShape, mostSparse, mostNear = 3000, 25_000, 60
	whole, err := s.whole()
	if err != nil || s.Placed {
		return whole, err
	}
	edges := whole.LinkCount()
	isSparse := 2*edges <= 5*whole.Len() && edges <= mostSparse
	if edges <= anyShape || isSparse || hasRoom(edges, slices.Max(outline.OriginOf(whole.Graph).Depths)) {
		return whole, nil
	}
	if whole.Solution != nil && !complete {
		if p, err := s.within(mostNear).near(1, ""); !isLimit(err) {
			return p, err
		}
	}
	whole.Kind = Outline
	return whole, nil
}

// beginning returns as many layers round the start as can be read.
func (s showing[S]) beginning() (*Part[S], error) {
	const mostStates, widestRow, farthest = 300, 24, 40
	if s.Game != nil { // twice as much of a game fits without its mirror images
		s.Space, s.Reduced = s.Space.Reduced(), s.Space.Canonical != nil
	}
	s.Space.Goal, s.Space.Goals = nil, nil
	shown, err := s.near(1, "")
	for radius := 2; err == nil && radius <= farthest; radius++ {
		p, err := s.within(mostStates).near(radius, "")
		if isLimit(err) || err == nil && (p.Len() == shown.Len() || p.Flow != diagram.Free && slices.Max(p.Layers()) > widestRow) {
			break
		} else if err != nil {
			return nil, err
		}
		shown = p
	}
	return shown, err
}

// isLegible reports whether the cut can be drawn without turning into a blot.
func (c *Cut) isLegible() bool {
	const anyShape, inLayers = 400, 4000
	edges := c.LinkCount()
	return edges <= anyShape || c.Flow != diagram.Free && edges <= inLayers || hasRoom(edges, slices.Max(c.Depth))
}

// hasRoom reports whether the plane can hold a graph: one d moves deep has room for edges in proportion to d².
func hasRoom(edges, depth int) bool {
	const roomPerSquareMove = 12
	return int64(edges) <= roomPerSquareMove*int64(depth)*int64(depth)
}
