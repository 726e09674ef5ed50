package wiring

import (
	"iter"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
)

// port returns where a line towards a point leaves a card. Lines leave a long
// card from along its spine, and not all from its centre, which spreads them out.
func port(card r2.Box, towards r2.Vec) r2.Vec {
	half, along := r2.Scale(0.5, card.Size()), r2.Sub(towards, card.Center())
	reach := math.Abs(along.X) + math.Abs(along.Y) + 1e-9
	spine := 0.8 * (half.X - half.Y)
	root := r2.Vec{X: max(spine, 0) * along.X / reach, Y: max(-spine, 0) * along.Y / reach}
	along = r2.Sub(along, root)
	part := min((half.X-math.Abs(root.X))/math.Abs(along.X), (half.Y-math.Abs(root.Y))/math.Abs(along.Y), 1e9)
	return r2.Add(r2.Add(card.Center(), root), r2.Scale(part, along))
}

// through returns the path that rounds off the corners of a way between the link's cards.
func (c *choice) through(way []r2.Vec) []r2.Vec {
	from, to := c.Cards[c.From], c.Cards[c.To]
	if len(way) == 0 {
		start, end := port(from, to.Center()), port(to, from.Center())
		return []r2.Vec{port(from, end), port(to, start)}
	}
	path := append(make([]r2.Vec, 0, 3*len(way)+1), port(from, way[0]))
	for i, corner := range way {
		end := port(to, corner)
		if i+1 < len(way) {
			end = between(corner, way[i+1], 0.5)
		}
		path = append(path, canvas.Bend(path[len(path)-1], corner, end)[1:]...)
	}
	return path
}

// tryArcs tries bows to either side, from slight to deep.
func (c *choice) tryArcs(paired bool) {
	from, to := c.Cards[c.From].Center(), c.Cards[c.To].Center()
	length := distance(from, to)
	left := r2.Scale(1/(length+1e-9), r2.Vec{X: to.Y - from.Y, Y: from.X - to.X})
	aside := func(part, depth float64) r2.Vec { return r2.Add(between(from, to, part), r2.Scale(depth, left)) }
	for depth := min(16+length/20, 40); depth < 60+length/2; depth *= 1.5 {
		for _, side := range []float64{depth, -depth} {
			extra := depth / 2
			if paired && side < 0 {
				extra += 10
			}
			c.try(c.through([]r2.Vec{aside(0.5, side)}), extra)
			if c.best.cost > length+2*bendCost {
				c.try(c.through([]r2.Vec{aside(0.2, side), aside(0.8, side)}), extra)
				c.try(c.through([]r2.Vec{aside(0.25, side)}), extra+5)
				c.try(c.through([]r2.Vec{aside(0.75, side)}), extra+5)
			}
		}
	}
}

// tryWay tries a way, and what it becomes as its corners are dropped, joined or eased while that costs little.
func (c *choice) tryWay(way []r2.Vec) {
	if len(way) == 0 {
		return
	}
	const cornerCost, mostRounds = 9, 5
	price := func(way []r2.Vec, limit float64) float64 {
		corners := cornerCost * float64(len(way))
		return corners + c.price(c.through(way), limit-corners)
	}
	c.try(c.through(way), cornerCost*float64(len(way)))
	least := price(way, math.Inf(1))
	// replace puts other corners in the place of some, if that is cheaper.
	replace := func(begin, end int, corners ...r2.Vec) bool {
		other := slices.Concat(way[:begin], corners, way[end:])
		cost := price(other, least)
		if cost >= least {
			return false
		}
		way, least = other, cost
		return true
	}
	for round, before := 0, math.Inf(1); round < mostRounds && least < before; round++ {
		before = least
		for i := len(way) - 1; i >= 0 && len(way) > 1; i-- {
			if i >= 2 && len(way) > 3 && replace(i-2, i+1, way[i-1]) {
				i -= 2
			} else if !replace(i, i+1) && i > 0 && !replace(i-1, i+1, between(way[i-1], way[i], 0.5)) && i+1 < len(way) {
				replace(i, i+1, between(way[i], between(way[i-1], way[i+1], 0.5), 0.5))
			}
		}
	}
	c.try(c.through(way), cornerCost*float64(len(way))/3)
}

// LoopReach is about how far a loop stands out from its card.
const LoopReach = 24

// tryLoops tries each side and corner of the card, the top first.
func (c *choice) tryLoops() {
	card := c.Cards[c.From]
	half := r2.Scale(0.5, card.Size())
	for i, way := range []r2.Vec{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		out := r2.Unit(way)
		across, foot := r2.Vec{X: -out.Y, Y: out.X}, r2.Add(card.Center(), r2.Vec{X: way.X * half.X, Y: way.Y * half.Y})
		for _, size := range []float64{1, 1.5, 2} {
			end := func(side float64) r2.Vec {
				p := r2.Add(foot, r2.Scale(side*(3+4*size), across))
				return r2.Vec{X: min(max(p.X, card.Min.X), card.Max.X), Y: min(max(p.Y, card.Min.Y), card.Max.Y)}
			}
			handle := func(side float64) r2.Vec {
				return r2.Add(foot, r2.Scale(size*LoopReach, r2.Add(r2.Scale(1.3, out), r2.Scale(0.9*side, across))))
			}
			c.try([]r2.Vec{end(-1), handle(-1), handle(1), end(1)}, 4*float64(i))
		}
	}
}

// walk yields points along a path, about a step apart, each with the length that it stands for.
func walk(path []r2.Vec, step float64) iter.Seq2[r2.Vec, float64] {
	return func(yield func(r2.Vec, float64) bool) {
		if len(path) == 2 {
			path = []r2.Vec{path[0], between(path[0], path[1], 1.0/3), between(path[0], path[1], 2.0/3), path[1]}
		}
		for p := path; len(p) >= 4; p = p[3:] {
			steps := math.Ceil((distance(p[0], p[1]) + distance(p[1], p[2]) + distance(p[2], p[3])) / step)
			last := p[0]
			for k := 1.0; k <= steps; k++ {
				t := k / steps
				u := 1 - t
				a, b, c, d := u*u*u, 3*u*u*t, 3*u*t*t, t*t*t
				next := r2.Vec{X: a*p[0].X + b*p[1].X + c*p[2].X + d*p[3].X, Y: a*p[0].Y + b*p[1].Y + c*p[2].Y + d*p[3].Y}
				if !yield(next, distance(last, next)) {
					return
				}
				last = next
			}
		}
	}
}

// turning returns the angle that a chain of curves turns through, left and right together.
func turning(path []r2.Vec) (angle float64) {
	for p := path; len(p) >= 4; p = p[3:] {
		first, last := r2.Sub(p[1], p[0]), r2.Sub(p[3], p[2])
		angle += math.Abs(math.Atan2(r2.Cross(first, last), r2.Dot(first, last)))
	}
	return angle
}
