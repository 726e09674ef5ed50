// Package wiring draws the edges between cards that have their places, and finds
// room for their labels. Its results are the same on every run.
//
// Each edge tries a few shapes, from a straight line to a way round everything,
// and takes the one that costs least on a grid that records what is drawn already.
package wiring

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
)

// A Job is cards, and what is to be drawn among them.
type Job struct {
	Cards []r2.Box
	Links []Link
	// Stickers lists, for each, the boxes that it may take, best first.
	Stickers [][]r2.Box
	// Room is the box to keep within, if that can be done.
	Room r2.Box
	// Beside says that a label cannot hide its own line, and so should not lie on it.
	Beside bool
}

// A Link is an edge to be drawn.
type Link struct {
	From, To int
	// Label is the size of its label, or zero.
	Label r2.Vec
	// Leads says that it chooses before the others.
	Leads bool
}

// A Wire is a link as it is drawn.
type Wire struct {
	// Path is the two ends of a line, or a chain of cubic Bézier curves.
	Path []r2.Vec
	// Label is empty if there is none, or no room for it.
	Label r2.Box

	cost float64
}

// What a wire costs, as so much of its length.
const (
	bendCost    = 48 // for not being straight
	turnCost    = 32 // for each radian
	inkCost     = 2.6
	haloCost    = 1.2
	strikeCost  = 10 // for running through a label
	outsideCost = 8
	cardCost    = 1e4 // for each step under a card
	unnamedCost = 900
)

// Draw returns a wire for each link, and the box that each sticker takes.
func Draw(ctx context.Context, job Job) (wires []Wire, stuck []r2.Box) {
	const mostRedrawn = 250
	s := newGrid(job)
	company := map[[2]int]int{}
	for _, l := range job.Links {
		company[l.ends()]++
	}
	order := job.order()
	wires = make([]Wire, len(job.Links))
	pass := func() {
		for _, i := range order {
			if ctx.Err() != nil {
				return
			}
			l := job.Links[i]
			s.mark(wires[i], -1)
			wires[i] = s.cheapest(l, company[l.ends()])
			s.mark(wires[i], 1)
		}
	}
	// The first pass shows where the lines will be, and the second lets each make way for the rest.
	if len(order) <= mostRedrawn {
		pass()
	}
	for _, spots := range job.Stickers {
		stuck = append(stuck, s.stick(spots))
	}
	pass()
	return wires, stuck
}

func (l Link) ends() [2]int { return [2]int{min(l.From, l.To), max(l.From, l.To)} }

// order puts the links with least choice first: the short ones, and then the loops.
func (job Job) order() []int {
	order, lengths := make([]int, len(job.Links)), make([]float64, len(job.Links))
	for i, l := range job.Links {
		order[i], lengths[i] = i, distance(job.Cards[l.From].Center(), job.Cards[l.To].Center())
		if l.From == l.To {
			lengths[i] = 150
		} else if l.Leads {
			lengths[i] = 0
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(lengths[a], lengths[b]) })
	return order
}

// A choice is the search for one link's wire.
type choice struct {
	*grid
	Link
	// company counts the links between its two cards.
	company int
	best    Wire
}

// cheapest returns the best wire that it can find. One of a pair bows, so that the two match.
func (s *grid) cheapest(l Link, company int) Wire {
	c, paired := &choice{s, l, company, Wire{cost: math.Inf(1)}}, company == 2
	if l.From == l.To {
		c.tryLoops()
		return c.best
	}
	straight := c.through(nil)
	if !paired {
		c.try(straight, 0)
	}
	if c.best.cost > distance(straight[0], straight[1])+bendCost {
		c.tryArcs(paired)
	}
	if c.best.cost >= cardCost {
		c.tryWay(c.detour())
	}
	return c.best
}

// try keeps a path, with a label on it, if they are the best so far.
func (c *choice) try(path []r2.Vec, extra float64) {
	w := Wire{Path: path, cost: extra + c.price(path, c.best.cost-extra)}
	if w.cost < c.best.cost && c.Label != (r2.Vec{}) {
		c.name(&w)
	}
	if w.cost < c.best.cost {
		c.best = w
	}
}

// price returns what a path costs, or something over the limit. It leaves the path's steps in the grid.
func (c *choice) price(path []r2.Vec, limit float64) (cost float64) {
	if len(path) > 2 {
		cost = bendCost + turnCost*turning(path)
	}
	c.steps = c.steps[:0]
	for p, length := range walk(path, c.side) {
		if cost += length * c.toll(p); cost >= limit {
			break
		}
		c.steps = append(c.steps, p)
	}
	return cost
}

// toll returns the cost of a unit of length at a point.
func (c *choice) toll(p r2.Vec) float64 {
	at := c.at(p)
	toll := 1 + strikeCost*float64(at.labels)
	if at.near > 0 {
		toll += inkCost * (0.7 + 0.3*float64(at.near)) * c.openness(p)
	}
	switch card := int(at.card) - 1; {
	case card < 0:
	case card == c.From || card == c.To:
		if inside(p, c.Cards[card], -1) {
			toll += cardCost
		}
	case at.solid:
		toll += cardCost
	default:
		toll += haloCost
	}
	if !inside(p, c.Room, 0) {
		toll += outsideCost
	}
	return toll
}

// openness is low near the link's own cards, where lines cannot help running together, and rises to 1.
func (c *choice) openness(p r2.Vec) float64 {
	const reach, least = 130, 0.25
	if c.company > 1 || c.From == c.To {
		return 1
	}
	nearest := min(r2.Norm2(r2.Sub(p, c.Cards[c.From].Center())), r2.Norm2(r2.Sub(p, c.Cards[c.To].Center())))
	return min(least+nearest/(reach*reach), 1)
}
