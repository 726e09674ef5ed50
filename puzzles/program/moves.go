package program

import "slices"

// A moveList holds the moves from many states, one state's after another's.
type moveList struct {
	to    []state
	costs []float64 // or nil, if moves have none
}

// A moveRange is one state's part of a moveList. The zero value has no moves.
type moveRange struct {
	list       *moveList
	begin, end uint32
}

func (r moveRange) to() []state {
	if r.list == nil {
		return nil
	}
	return r.list.to[r.begin:r.end]
}

func (r moveRange) cost(move int) float64 {
	if move >= len(r.to()) { // the rules have failed
		return 0
	}
	return r.list.costs[int(r.begin)+move]
}

// distinct drops repeats in place, and keeps the least of their costs. Moves without names differ only in where they lead.
func (r moveRange) distinct() moveRange {
	const mostToScan = 64
	var places map[state]int
	if r.end-r.begin > mostToScan {
		places = map[state]int{}
	}
	to, kept := r.to(), 0
	for i, s := range to {
		place := -1
		if places == nil {
			place = slices.Index(to[:kept], s)
		} else if known, ok := places[s]; ok {
			place = known
		} else {
			places[s] = kept
		}
		isNew := place < 0
		if isNew {
			to[kept], place = s, kept
			kept++
		}
		if r.list.costs != nil {
			if costs := r.list.costs[r.begin:]; isNew || costs[i] < costs[place] {
				costs[place] = costs[i]
			}
		}
	}
	r.end = r.begin + uint32(kept)
	return r
}

// repeats returns how often each distinct move is listed, in their order.
func (r moveRange) repeats() (counts []float64) {
	places := map[state]int{}
	for _, s := range r.to() {
		if _, known := places[s]; !known {
			places[s], counts = len(counts), append(counts, 0)
		}
		counts[places[s]]++
	}
	return counts
}

// weightAt returns a move's weight, or 1 if there are none, as when the rules have failed.
func weightAt(weights []float64, move int) float64 {
	if move < len(weights) {
		return weights[move]
	}
	return 1
}
