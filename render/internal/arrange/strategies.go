package arrange

import (
	"context"
	"slices"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// strategies lists the ways of placing a few nodes that the options allow, each biased by how well it suits such a graph.
func (j *job) strategies(ctx context.Context) (strategies []strategy, err error) {
	st, t := j.bundles(), j.asTree()
	chosen := j.chooseLayout()
	switch {
	case chosen == StripLayout && (j.d.Form == diagram.Chain || !j.isAutomatic()):
		return j.eachFlow(picture.Rightwards, 3, j.stripStrategy), nil
	case chosen == PuzzleLayout:
		return []strategy{j.pinnedStrategy(st)}, nil
	case chosen == "dot":
		return j.eachFlow(j.d.Flow, 3, func(flow picture.Flow) strategy { return j.dotStrategy(st, flow) }), nil
	case chosen == LayersLayout && !j.isAutomatic():
		return j.layeredStrategies(st, t, j.layers(), 0), nil
	case !j.isAutomatic():
		points, err := j.sketch(ctx, chosen)
		return []strategy{j.freeStrategy(st, chosen, points, firmly)}, err
	}
	return j.automaticStrategies(ctx, st, t)
}

// mostInLayers is the most edges that are worth composing in layers.
const mostInLayers = 300

func (j *job) automaticStrategies(ctx context.Context, st bundles, t *tree) (strategies []strategy, err error) {
	const mostInRing, orderliness = 30, 1.5
	d := j.d
	hasLevels := d.Form != diagram.General || d.Group != nil || d.KeepsLevels && d.Flow != picture.Free
	rankings, isAcyclic := j.rankings(st, t)
	inLayers, free := 0.0, 0.0
	switch {
	case t != nil:
		free = 38
	case hasLevels:
		free = 12
	case !d.Directed && d.KeepsLevels: // it has a start to read from
		free = 0.5
	case !d.Directed && d.Flow == picture.Free:
		inLayers = 2
	case isAcyclic || d.Flow != picture.Free:
		free = 7
	default:
		free = 4.5
	}
	mustLayer := j.options.Direction != "" || d.Form == diagram.Tree
	if mustLayer || len(st.edges) <= mostInLayers {
		for i, ranks := range rankings {
			if d.KeepsLevels && i == 1 { // those after the diagram's own
				inLayers += 2
			}
			strategies = append(strategies, j.layeredStrategies(st, t, ranks, inLayers)...)
		}
	}
	if mustLayer {
		return strategies, nil
	}
	points, err := j.sketch(ctx, StressLayout)
	if err != nil {
		return nil, err
	}
	strategies = append(strategies, j.freeStrategy(st, StressLayout, points, loosely).biased(free))
	if len(points) <= mostInRing && len(points) > 4 && !layout.HasLeaves(len(points), st.edges) {
		strategies = append(strategies, j.freeStrategy(st, "ring", layout.Ring(points, st.edges), firmly).biased(free-orderliness))
	}
	return strategies, nil
}

// rankings lists the ways of giving each node a row, and reports whether the graph is directed and has no cycle.
func (j *job) rankings(st bundles, t *tree) (rankings [][]int, isAcyclic bool) {
	switch {
	case t != nil:
		return [][]int{t.levels}, true
	case j.d.Form != diagram.General || j.d.Group != nil:
		return [][]int{j.layers()}, true
	case j.d.KeepsLevels:
		rankings = append(rankings, j.layers())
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
	edges := j.walkable(append(route, st.edges...))
	roots := j.roots(edges)
	levels, _ := layout.Levels(edges, roots)
	precedence := layout.Precedence(edges, roots)
	isAcyclic = j.d.Directed && !slices.ContainsFunc(edges, func(e layout.Edge) bool { return precedence[e.From] > precedence[e.To] })
	if j.d.Directed {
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

// layeredStrategies lists the ways of drawing nodes in their ranks: each way round, and with long rows staggered.
func (j *job) layeredStrategies(st bundles, t *tree, ranks []int, bias float64) (strategies []strategy) {
	const narrowest, mostTiers = 3, 4
	preferred, reluctance := j.d.Flow, 3.0
	if t != nil && preferred == picture.Free {
		preferred, reluctance = picture.Downwards, 14
	}
	staggering := 0.0
	if j.d.Form == diagram.Tree && preferred == picture.Downwards {
		reluctance, staggering = 18, lostLevels
	}
	add := func(bias float64, newStrategy func(picture.Flow) strategy) {
		for _, p := range j.eachFlow(preferred, reluctance, newStrategy) {
			strategies = append(strategies, p.biased(bias))
		}
	}
	if t != nil {
		add(bias, func(flow picture.Flow) strategy { return j.treeStrategy(t, flow) })
		bias += 1.5
	}
	if t != nil && j.hasCuts() { // only a tidy tree keeps the names clear of the strikes
		return strategies
	}
	whole := layout.NewLayering(ranks, st.edges)
	add(bias, func(flow picture.Flow) strategy { return j.layeredStrategy(st, whole, flow) })
	for tiers := 2; tiers <= mostTiers && whole.Widest() >= tiers*narrowest && j.d.Group == nil; tiers++ {
		narrowed := whole.Narrowed((whole.Widest() + tiers - 1) / tiers)
		add(bias+staggering+1.5*float64(tiers), func(flow picture.Flow) strategy { return j.layeredStrategy(st, narrowed, flow) })
	}
	return strategies
}

// eachFlow returns a strategy for the direction that was asked for, or else for each, with some reluctance to leave the preferred one.
func (j *job) eachFlow(preferred picture.Flow, reluctance float64, newStrategy func(picture.Flow) strategy) (strategies []strategy) {
	if j.options.Direction != "" {
		return []strategy{newStrategy(j.d.Flow)}
	}
	for _, flow := range []picture.Flow{picture.Downwards, picture.Rightwards} {
		if preferred == picture.Free || flow == preferred {
			strategies = append(strategies, newStrategy(flow))
		} else {
			strategies = append(strategies, newStrategy(flow).biased(reluctance))
		}
	}
	return strategies
}

func (p strategy) biased(bias float64) strategy {
	return func(l variant) []candidate {
		candidates := p(l)
		for i := range candidates {
			candidates[i].bias += bias
		}
		return candidates
	}
}
