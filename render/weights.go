package render

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
)

// weigh finds the most that any node and any edge stand for.
func (s *Scene) weigh() {
	states, moves := s.d.NodeChannels.Named(diagram.States), s.d.EdgeChannels.Named(diagram.Moves)
	for node := 0; states != nil && node < len(s.d.Nodes); node++ {
		count, _ := states.Of(node)
		s.mostStates = max(s.mostStates, count)
	}
	for i := 0; moves != nil && i < len(s.d.Edges); i++ {
		count, _ := moves.Of(s.d.Edges[i])
		s.mostMoves = max(s.mostMoves, count)
	}
}

// weighted returns the size of the card of a node that stands for many states. Its words need some room, however few they are.
func (s *Scene) weighted(node int, size r2.Vec) r2.Vec {
	states, ok := s.d.NodeChannels.Get(diagram.States, node)
	if !ok {
		return size
	}
	return r2.Add(size, r2.Scale(math.Sqrt(states/s.mostStates), r2.Vec{X: 44, Y: 44}))
}

// weightedWidth returns the width of an edge that stands for many moves.
func (s *Scene) weightedWidth(e diagram.Edge, width float64) float64 {
	const thinnest, thickest = 0.6, 4.5
	moves, ok := s.d.EdgeChannels.Get(diagram.Moves, e)
	if !ok {
		return width
	}
	weighted := thinnest + (thickest-thinnest)*moves/s.mostMoves
	if e.Role.Is(diagram.Route) {
		return max(weighted, width)
	}
	return weighted
}
