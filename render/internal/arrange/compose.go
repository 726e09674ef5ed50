package arrange

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
)

// A variant is a way of showing the nodes and the edges, with the room in the frame that its legend leaves.
type variant struct {
	nodeStyle
	edgeLabels
	room r2.Vec
}

// A strategy is a way of placing the nodes. For any variant it offers candidates, at little cost.
type strategy func(variant) []candidate

// A candidate is a drawing that is yet to be made.
type candidate struct {
	// family is shared by the candidates that would come out much alike.
	family string
	// scale is what it expects to be shown at, and crossings how many it expects.
	scale, crossings float64
	// bias is what it costs for not being the way that such a graph is best read.
	bias float64
	// make places the nodes and routes the edges.
	make func(context.Context, *Drawing) error

	variant  variant
	estimate float64
}

// compose arranges a small graph to be read in its frame. It estimates what each
// strategy would cost with each variant, makes the most promising, and keeps whichever measures best.
func (j *job) compose(ctx context.Context, richest Detail) (best *Drawing, err error) {
	const work, fewestTries, mostTries, optimism = 700, 2, 10, 1.5
	strategies, err := j.strategies(ctx)
	if err != nil {
		return nil, err
	}
	// Names may prove not to fit, so the candidates without them have tries of their own.
	type kind struct {
		manner labelMode
		family string
	}
	tries := min(max(work/(len(j.d.Nodes)+len(j.d.Edges)), fewestTries), mostTries)
	tried, least := map[kind]int{}, math.Inf(1)
	for _, d := range j.candidates(strategies, richest) {
		all, own := kind{manner: d.variant.mode}, kind{d.variant.mode, d.family}
		if d.estimate > least+optimism {
			break
		} else if tried[all] == tries || tried[own] > (tries-1)/3 {
			continue
		}
		tried[all]++
		tried[own]++
		a := j.newDrawing(d.variant.nodeStyle, d.variant.edgeLabels)
		a.Composed = true
		if err := cmp.Or(d.make(ctx, a), context.Cause(ctx)); err != nil {
			return nil, err
		}
		cost := d.bias + j.measure(a)
		if best == nil || cost < least {
			best, least = a, cost
		}
	}
	return best, nil
}

// candidates returns what the strategies offer for each variant that stands a chance, most promising first.
func (j *job) candidates(strategies []strategy, richest Detail) (candidates []candidate) {
	const hopeless = 22
	labelings, least := map[Detail][]edgeLabels{}, math.Inf(1)
	for _, c := range j.nodeStyles(richest) {
		if labelings[c.Detail] == nil {
			labelings[c.Detail] = j.edgeLabelings(c.Detail)
		}
		for _, w := range labelings[c.Detail] {
			l := variant{nodeStyle: c, edgeLabels: w}
			loss := j.lossCost(c, w)
			if loss > least+hopeless {
				continue
			}
			l.room, _ = j.room(j.keys(&Drawing{nodeStyle: c, edgeLabels: w}))
			for _, p := range strategies {
				for _, d := range p(l) {
					d.variant, d.estimate = l, loss+d.bias+j.sizeCost(d.scale, c)+j.crossingCost(d.crossings)
					candidates, least = append(candidates, d), min(least, d.estimate)
				}
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.estimate, b.estimate) })
	return candidates
}
