package klotski

import (
	"math"

	"example.com/wend/puzzles"
)

// heuristic adds up, over the places that the goal wants filled, the moves that the
// nearest block of the right kind would need in an empty tray. No move serves two
// blocks, and whichever block does fill a place has at least that far to go. Each
// block of no wanted kind that lies on those places must move too.
func (t *tray) heuristic() puzzles.Heuristic[state] {
	name := map[Metric]string{
		Steps:  "the Manhattan distance of the goal's blocks from their places",
		Slides: "the number of straight lines that the goal's blocks are from their places",
		Moves:  "the number of the goal's blocks that are out of place",
	}[t.metric]
	return puzzles.Heuristic[state]{
		Name: name + ", plus one for each other block that lies there",
		Of:   func(s state) float64 { return float64(t.fewestMoves(s)) },
	}
}

func (t *tray) fewestMoves(s state) (moves int) {
	var wanted uint64
	for i, b := range t.blocks {
		if i != b.first {
			continue
		}
		for _, home := range b.homes {
			nearest := math.MaxInt
			for _, place := range []byte(s[b.first:b.end]) {
				nearest = min(nearest, t.distance(int(place), int(home)))
			}
			moves, wanted = moves+nearest, wanted|b.cover[home]
		}
	}
	for i, b := range t.blocks {
		if len(b.homes) == 0 && b.cover[s[i]]&wanted != 0 {
			moves++
		}
	}
	return moves
}

// distance returns the moves between two cells, if nothing is in the way.
func (t *tray) distance(from, to int) int {
	across, down := from%t.width-to%t.width, from/t.width-to/t.width
	across, down = max(across, -across), max(down, -down)
	switch t.metric {
	case Steps:
		return across + down
	case Slides:
		return min(across, 1) + min(down, 1)
	default:
		return min(across+down, 1)
	}
}
