package render

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
)

// A look is a way of showing the nodes and the edges, with the room in the frame that its legend leaves.
type look struct {
	cast
	wording
	room r2.Vec
}

// A plan is a way of placing the nodes. For any look it offers drafts, at little cost.
type plan func(look) []draft

// A draft is an arrangement that is yet to be made.
type draft struct {
	// family is shared by the drafts that would come out much alike.
	family string
	// scale is what it expects to be shown at, and crossings how many it expects.
	scale, crossings float64
	// bias is what it costs for not being the way that such a graph is best read.
	bias float64
	// make places the nodes and routes the edges.
	make func(context.Context, *arrangement) error

	look     look
	estimate float64
}

// compose arranges a small graph to be read in its frame. It estimates what each
// plan would cost with each look, makes the most promising, and keeps whichever measures best.
func (s *Scene) compose(ctx context.Context, richest Detail) (best *arrangement, err error) {
	const work, fewestTries, mostTries, optimism = 700, 2, 10, 1.5
	plans, err := s.plans(ctx)
	if err != nil {
		return nil, err
	}
	// Names may prove not to fit, so the drafts without them have tries of their own.
	type kind struct {
		manner manner
		family string
	}
	tries := min(max(work/(len(s.d.Nodes)+len(s.d.Edges)), fewestTries), mostTries)
	tried, least := map[kind]int{}, math.Inf(1)
	for _, d := range s.drafts(plans, richest) {
		all, own := kind{manner: d.look.manner}, kind{d.look.manner, d.family}
		if d.estimate > least+optimism {
			break
		} else if tried[all] == tries || tried[own] > (tries-1)/3 {
			continue
		}
		tried[all]++
		tried[own]++
		a := newArrangement(d.look.cast, d.look.wording)
		a.composed = true
		if err := cmp.Or(d.make(ctx, a), context.Cause(ctx)); err != nil {
			return nil, err
		}
		cost := d.bias + s.measure(a)
		if best == nil || cost < least {
			best, least = a, cost
		}
	}
	return best, nil
}

// drafts returns what the plans offer for each look that stands a chance, most promising first.
func (s *Scene) drafts(plans []plan, richest Detail) (drafts []draft) {
	const hopeless = 22
	wordings, least := map[Detail][]wording{}, math.Inf(1)
	for _, c := range s.casts(richest) {
		if wordings[c.detail] == nil {
			wordings[c.detail] = s.wordings(c.detail)
		}
		for _, w := range wordings[c.detail] {
			l := look{cast: c, wording: w}
			loss := s.lossOf(c, w)
			if loss > least+hopeless {
				continue
			}
			l.room, _ = s.room(s.keys(&arrangement{cast: c, wording: w}))
			for _, p := range plans {
				for _, d := range p(l) {
					d.look, d.estimate = l, loss+d.bias+s.smallness(d.scale, c)+s.tangle(d.crossings)
					drafts, least = append(drafts, d), min(least, d.estimate)
				}
			}
		}
	}
	slices.SortStableFunc(drafts, func(a, b draft) int { return cmp.Compare(a.estimate, b.estimate) })
	return drafts
}
