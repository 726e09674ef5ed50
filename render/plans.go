package render

import (
	"context"
	"slices"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// plans lists the ways of placing a few nodes that the options allow, each biased by how well it suits such a graph.
func (s *Scene) plans(ctx context.Context) (plans []plan, err error) {
	st, t := s.strands(), s.asTree()
	chosen := s.chooseLayout()
	switch {
	case chosen == StripLayout && (s.d.Form == diagram.Chain || !s.isAutomatic()):
		return s.eachFlow(diagram.Rightwards, 3, s.stripPlan), nil
	case chosen == PuzzleLayout:
		return []plan{s.pinnedPlan(st)}, nil
	case chosen == "dot":
		return s.eachFlow(s.d.Flow, 3, func(flow diagram.Flow) plan { return s.dotPlan(st, flow) }), nil
	case chosen == LayersLayout && !s.isAutomatic():
		return s.layeredPlans(st, t, s.layers(), 0), nil
	case !s.isAutomatic():
		points, err := s.sketch(ctx, chosen)
		return []plan{s.freePlan(st, chosen, points, firmly)}, err
	}
	return s.automaticPlans(ctx, st, t)
}

// mostInLayers is the most edges that are worth composing in layers.
const mostInLayers = 300

func (s *Scene) automaticPlans(ctx context.Context, st strands, t *tree) (plans []plan, err error) {
	const mostInRing, orderliness = 30, 1.5
	d := s.d
	hasLevels := d.Form != diagram.Web || d.Group != nil || d.KeepsLevels && d.Flow != diagram.Free
	rankings, isAcyclic := s.rankings(st, t)
	inLayers, free := 0.0, 0.0
	switch {
	case t != nil:
		free = 38
	case hasLevels:
		free = 12
	case !d.Directed && d.KeepsLevels: // it has a start to read from
		free = 0.5
	case !d.Directed && d.Flow == diagram.Free:
		inLayers = 2
	case isAcyclic || d.Flow != diagram.Free:
		free = 7
	default:
		free = 4.5
	}
	mustLayer := s.options.Direction != "" || d.Form == diagram.Tree
	if mustLayer || len(st.edges) <= mostInLayers {
		for i, ranks := range rankings {
			if d.KeepsLevels && i == 1 { // those after the diagram's own
				inLayers += 2
			}
			plans = append(plans, s.layeredPlans(st, t, ranks, inLayers)...)
		}
	}
	if mustLayer {
		return plans, nil
	}
	points, err := s.sketch(ctx, StressLayout)
	if err != nil {
		return nil, err
	}
	plans = append(plans, s.freePlan(st, StressLayout, points, loosely).biased(free))
	if len(points) <= mostInRing && len(points) > 4 && !layout.HasLeaves(len(points), st.edges) {
		plans = append(plans, s.freePlan(st, "ring", layout.Ring(points, st.edges), firmly).biased(free-orderliness))
	}
	return plans, nil
}

// rankings lists the ways of giving each node a row, and reports whether the graph is directed and has no cycle.
func (s *Scene) rankings(st strands, t *tree) (rankings [][]int, isAcyclic bool) {
	switch {
	case t != nil:
		return [][]int{t.levels}, true
	case s.d.Form != diagram.Web || s.d.Group != nil:
		return [][]int{s.layers()}, true
	case s.d.KeepsLevels:
		rankings = append(rankings, s.layers())
	}
	add := func(ranks []int) {
		if !slices.ContainsFunc(rankings, func(other []int) bool { return slices.Equal(ranks, other) }) {
			rankings = append(rankings, ranks)
		}
	}
	var route []layout.Edge // is followed first, so that it runs forwards
	for i, e := range st.edges {
		if st.straight[i] {
			route = append(route, e)
		}
	}
	edges := s.walkable(append(route, st.edges...))
	roots := s.roots(edges)
	levels, _ := layout.Levels(edges, roots)
	precedence := layout.Precedence(edges, roots)
	isAcyclic = s.d.Directed && !slices.ContainsFunc(edges, func(e layout.Edge) bool { return precedence[e.From] > precedence[e.To] })
	if s.d.Directed {
		add(layout.Ranks(st.edges, precedence))
	}
	if !isAcyclic {
		add(levels)
		add(layout.Ranks(st.edges, levels))
	}
	return rankings, isAcyclic
}

// lostLevels is the price of drawing a search's tree without a row to each level. Those are the lesson, so only small type is worse.
const lostLevels = 20

// layeredPlans lists the ways of drawing nodes in their ranks: each way round, and with long rows staggered.
func (s *Scene) layeredPlans(st strands, t *tree, ranks []int, bias float64) (plans []plan) {
	const narrowest, mostTiers = 3, 4
	preferred, reluctance := s.d.Flow, 3.0
	if t != nil && preferred == diagram.Free {
		preferred, reluctance = diagram.Downwards, 14
	}
	staggering := 0.0
	if s.d.Form == diagram.Tree && preferred == diagram.Downwards {
		reluctance, staggering = 18, lostLevels
	}
	add := func(bias float64, newPlan func(diagram.Flow) plan) {
		for _, p := range s.eachFlow(preferred, reluctance, newPlan) {
			plans = append(plans, p.biased(bias))
		}
	}
	if t != nil {
		add(bias, func(flow diagram.Flow) plan { return s.treePlan(t, flow) })
		bias += 1.5
	}
	if t != nil && s.hasCuts() { // only a tidy tree keeps the names clear of the strikes
		return plans
	}
	whole := layout.NewLayering(ranks, st.edges)
	add(bias, func(flow diagram.Flow) plan { return s.layeredPlan(st, whole, flow) })
	for tiers := 2; tiers <= mostTiers && whole.Widest() >= tiers*narrowest && s.d.Group == nil; tiers++ {
		narrowed := whole.Narrowed((whole.Widest() + tiers - 1) / tiers)
		add(bias+staggering+1.5*float64(tiers), func(flow diagram.Flow) plan { return s.layeredPlan(st, narrowed, flow) })
	}
	return plans
}

// eachFlow returns a plan for the direction that was asked for, or else for each, with some reluctance to leave the preferred one.
func (s *Scene) eachFlow(preferred diagram.Flow, reluctance float64, newPlan func(diagram.Flow) plan) (plans []plan) {
	if s.options.Direction != "" {
		return []plan{newPlan(s.d.Flow)}
	}
	for _, flow := range []diagram.Flow{diagram.Downwards, diagram.Rightwards} {
		if preferred == diagram.Free || flow == preferred {
			plans = append(plans, newPlan(flow))
		} else {
			plans = append(plans, newPlan(flow).biased(reluctance))
		}
	}
	return plans
}

func (p plan) biased(bias float64) plan {
	return func(l look) []draft {
		drafts := p(l)
		for i := range drafts {
			drafts[i].bias += bias
		}
		return drafts
	}
}
