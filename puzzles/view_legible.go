package puzzles

import (
	"slices"

	"example.com/wend/puzzles/picture"
)

// The most states that are worth exploring for a picture: a puzzle that places
// its own states can show far more of them than a layout can untangle.
const (
	mostPlaced  = 5_000_000
	mostLaidOut = 200_000
)

// legibleView returns the largest view that a reader can make sense of.
func (s viewer[S]) legibleView(complete bool) (*Graph, error) {
	if s.Imported && s.space.Size > 0 { // unlike a state machine's, its states are all in memory
		return s.legibleImportView(complete)
	}
	budget := int64(mostLaidOut)
	if s.Place != nil {
		budget = mostPlaced
	}
	whole, err := s.within(budget).wholeView()
	switch {
	case err == nil && s.Imported:
		return s.legibleImportView(complete)
	case err == nil && (s.Place != nil || whole.isLegible()):
		return whole, nil
	case err == nil && (complete || whole.Solution == nil && s.game == nil):
		whole.View = OutlineView
		return whole, nil
	case err == nil && whole.Solution != nil:
		if p, err := s.winningView(whole); err != nil || p.isLegible() {
			return p, err
		}
		const mostShortest = 60
		if p, err := s.shortestView(); err != nil || len(p.Solution)+1 < p.Len() && p.Len() <= mostShortest {
			return p, err
		}
	case err != nil && (!isLimit(err) || s.limits.States == s.limits.Within(budget).States):
		return nil, err // the caller's own limit is not ours to work round
	}
	if s.space.HasGoal() {
		if p, err := s.solutionView(); !isUnsolvable(err) {
			return p, err
		}
	}
	return s.beginningView()
}

// legibleImportView returns the whole graph, or else the route among its neighbours, or else the outline.
func (s viewer[S]) legibleImportView(complete bool) (*Graph, error) {
	const anyShape, mostSparse, mostNear = 3000, 25_000, 60
	whole, err := s.wholeView()
	if err != nil || s.Place != nil {
		return whole, err
	}
	edges := whole.LinkCount()
	isSparse := 2*edges <= 5*whole.Len() && edges <= mostSparse
	if edges <= anyShape || isSparse || hasRoom(edges, slices.Max(whole.RootDepths())) {
		return whole, nil
	}
	if whole.Solution != nil && !complete {
		if p, err := s.within(mostNear).nearView(1, ""); !isLimit(err) {
			return p, err
		}
	}
	whole.View = OutlineView
	return whole, nil
}

// beginningView returns as many layers round the start as can be read.
func (s viewer[S]) beginningView() (*Graph, error) {
	const mostStates, widestRow, farthest = 300, 24, 40
	if s.game != nil { // twice as much of a game fits without its mirror images
		s.space, s.reduced = s.space.Reduced(), s.space.Canonical != nil
	}
	s.space.Goal, s.space.Goals = nil, nil
	shown, err := s.nearView(1, "")
	for radius := 2; err == nil && radius <= farthest; radius++ {
		p, err := s.within(mostStates).nearView(radius, "")
		if isLimit(err) || err == nil && (p.Len() == shown.Len() || p.Flow != picture.Free && slices.Max(p.Layers()) > widestRow) {
			break
		} else if err != nil {
			return nil, err
		}
		shown = p
	}
	return shown, err
}

// isLegible reports whether the graph can be drawn without turning into a blot.
func (g *Graph) isLegible() bool {
	const anyShape, inLayers = 400, 4000
	edges := g.LinkCount()
	return edges <= anyShape || g.Flow != picture.Free && edges <= inLayers || hasRoom(edges, slices.Max(g.Depth))
}

// hasRoom reports whether the plane can hold a graph: one d moves deep has room for edges in proportion to d².
func hasRoom(edges, depth int) bool {
	const roomPerSquareMove = 12
	return int64(edges) <= roomPerSquareMove*int64(depth)*int64(depth)
}
