package motion

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
)

// A change is how one picture differs from the next.
type change struct {
	before     picture.Picture
	gone, come []*piece
	// goal gives what each piece that moves or stretches turns into, and isGoal is the set of those.
	goal   map[*piece]*piece
	isGoal map[*piece]bool
}

func newChange(before, after picture.Picture) *change {
	const mostPieces = 200 // more is a new picture, and no move
	c := &change{before, piecesOf(before, after), piecesOf(after, before), map[*piece]*piece{}, map[*piece]bool{}}
	if len(c.gone)+len(c.come) > mostPieces {
		c.gone, c.come = nil, nil
	}
	for _, from := range c.loose(c.gone) {
		for _, to := range c.loose(c.come) {
			if c.goal[from] == nil && stretches(from, to) {
				c.pair(from, to)
			}
		}
	}
	return c
}

func (c *change) pair(from, to *piece) { c.goal[from], c.isGoal[to] = to, true }

// loose returns those of the pieces that could move, and have not been paired.
func (c *change) loose(pieces []*piece) []*piece {
	return where(pieces, func(p *piece) bool { return !p.isFloor() && c.goal[p] == nil && !c.isGoal[p] })
}

func where(pieces []*piece, test func(*piece) bool) []*piece {
	return slices.DeleteFunc(slices.Clone(pieces), func(p *piece) bool { return !test(p) })
}

// stretches reports whether two pieces are one bar of which a single side has moved, as the water in a jug does.
func stretches(from, to *piece) bool {
	a, isRect := from.shapes[0].(picture.Rect)
	b, isRectToo := to.shapes[0].(picture.Rect)
	sidesKept := 0
	for _, shift := range []r2.Vec{r2.Sub(from.box.Min, to.box.Min), r2.Sub(from.box.Max, to.box.Max)} {
		for _, length := range []float64{shift.X, shift.Y} {
			if isNear(length, 0) {
				sidesKept++
			}
		}
	}
	return isRect && isRectToo && len(from.shapes)+len(to.shapes) == 2 && a.Color == b.Color && sidesKept == 3
}

// eachLook calls visit with the loose pieces that go and come, for each look that has both.
func (c *change) eachLook(visit func(look string, gone, come []*piece)) {
	gone, come, seen := c.loose(c.gone), c.loose(c.come), map[string]bool{}
	for _, example := range gone {
		alike := func(p *piece) bool { return p.look == example.look }
		if !seen[example.look] && slices.ContainsFunc(come, alike) {
			seen[example.look] = true
			visit(example.look, where(gone, alike), where(come, alike))
		}
	}
}

// sources returns, for each of some like pieces that come, the one that it was. It returns nil if moving does not explain them.
func sources(gone, come []*piece) []*piece {
	if len(gone) == len(come) {
		return nearest(gone, come)
	}
	for _, jumper := range gone {
		isAside := func(p *piece) bool { return !isNear(gap(jumper, p)+gap(p, come[0]), gap(jumper, come[0])) }
		if len(come) == 1 && !slices.ContainsFunc(gone, isAside) { // it takes those that it passes over
			return []*piece{jumper}
		}
	}
	return nil
}

func gap(a, b *piece) float64 { return r2.Norm(r2.Sub(a.box.Center(), b.box.Center())) }

// nearest orders the pieces that go so that no two would do better to swap goals. Squared distances keep a row in its order.
func nearest(gone, come []*piece) []*piece {
	cost := func(i, j int) float64 { return gap(gone[i], come[j]) * gap(gone[i], come[j]) }
	for improved := true; improved; {
		improved = false
		for i := range gone {
			for j := range i {
				if cost(i, j)+cost(j, i)+slack < cost(i, i)+cost(j, j) {
					gone[i], gone[j], improved = gone[j], gone[i], true
				}
			}
		}
	}
	return gone
}

// pairRecoloured pairs a piece that changes as it moves, such as a box that is pushed home, if no other could be meant.
func (c *change) pairRecoloured(moves func(*piece) bool) {
	come := where(c.loose(c.come), func(p *piece) bool { return moves(p) && !c.isUncovered(p) })
	if len(come) != 1 || come[0].box.Empty() {
		return
	}
	gone := where(c.loose(c.gone), func(p *piece) bool {
		return moves(p) && gap(p, come[0]) > slack && r2.Norm(r2.Sub(p.box.Size(), come[0].box.Size())) < slack
	})
	if len(gone) == 1 {
		c.pair(gone[0], come[0])
	}
}

// isUncovered reports whether a piece comes into sight because another has left its place.
func (c *change) isUncovered(p *piece) bool {
	return !c.isGoal[p] && slices.ContainsFunc(c.gone, func(from *piece) bool {
		return c.goal[from] != nil && encloses(from.box, p.box)
	})
}
