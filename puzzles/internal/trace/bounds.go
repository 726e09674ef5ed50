package trace

import (
	"math"

	"example.com/wend/stategraph"
)

// Bounds follows the search of a game, to tell which of its values are exact.
type Bounds[S comparable] struct {
	Game *stategraph.Game[S]
	// open holds, for each node from the root to the present one, what is known of its successors.
	open [][]interval
}

// An interval holds a true value, whatever lies in the branches that were pruned.
type interval struct{ least, most float64 }

// Note takes the next event. If that gives a node its value, it returns
// 1 if the true value may be higher, and -1 if it may be lower.
func (b *Bounds[S]) Note(e stategraph.Event[S]) int {
	switch {
	case b.Game == nil:
	case e.Kind == stategraph.Taken:
		b.open = append(b.open[:min(e.Depth, len(b.open))], nil)
	case e.Kind == stategraph.Cut:
		b.tellParent(e, interval{math.Inf(-1), math.Inf(1)})
	case e.Kind == stategraph.Valued:
		known := b.backUp(e)
		b.tellParent(e, known)
		if known.most > e.Value {
			return 1
		} else if known.least < e.Value {
			return -1
		}
	}
	return 0
}

func (b *Bounds[S]) tellParent(e stategraph.Event[S], known interval) {
	if parent := e.Depth - 1; 0 <= parent && parent < len(b.open) {
		b.open[parent] = append(b.open[parent], known)
	}
}

func (b *Bounds[S]) backUp(e stategraph.Event[S]) interval {
	successors := b.open[e.Depth]
	if successors == nil || b.Game.Turn(e.State) == stategraph.Chance { // whose outcomes are all exact
		return interval{e.Value, e.Value}
	}
	better, known := math.Min, successors[0]
	if b.Game.Turn(e.State) == stategraph.Max {
		better = math.Max
	}
	for _, s := range successors[1:] {
		known = interval{better(known.least, s.least), better(known.most, s.most)}
	}
	return known
}
