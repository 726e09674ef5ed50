package arrange

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
)

// A ribbon is the stretch of a band between two nodes. It has a top and a bottom corner at each.
type ribbon struct {
	nodes   [2]int
	corners [2][2]r2.Vec // by end, and then by side
}

// ribbons shares out each node's thickness among its links, by the states at their other ends.
func (r *Sankey) ribbons(states []float64) (ribbons []ribbon, touching [2][][]int) {
	touching = [2][][]int{make([][]int, len(states)), make([][]int, len(states))} // by end, and then by node
	beyond := [2][]float64{make([]float64, len(states)), make([]float64, len(states))}
	for _, l := range r.links {
		nodes := [2]int{int(l.From), int(l.To)}
		for end, node := range nodes {
			touching[end][node] = append(touching[end][node], len(ribbons))
			beyond[end][node] += states[nodes[1-end]]
		}
		ribbons = append(ribbons, ribbon{nodes: nodes})
	}
	for end := range touching {
		for node, links := range touching[end] {
			other := func(link int) int { return ribbons[link].nodes[1-end] }
			slices.SortFunc(links, func(a, b int) int { return cmp.Compare(r.At[other(a)].Y, r.At[other(b)].Y) })
			claims, total := make([]float64, len(links)), 0.0
			for i, link := range links {
				claims[i] = 1e-9 + states[other(link)]*states[node]/max(beyond[1-end][other(link)], 1e-9)
				total += claims[i]
			}
			thickness := r.Thickness(states[node])
			y := r.At[node].Y - thickness/2
			for i, link := range links {
				share := thickness * claims[i] / total
				spare := max(min(thinnest, thickness, r.Thickness(states[other(link)]))-share, 0) / 2
				ribbons[link].corners[end] = [2]r2.Vec{{X: r.At[node].X, Y: y - spare}, {X: r.At[node].X, Y: y + share + spare}}
				y += share
			}
		}
	}
	return ribbons, touching
}

// EachBand gives the corners of each ribbon, along one bank and back along the other, and of each tip, whose two nodes are the same.
func (r *Sankey) EachBand(states []float64, visit func(nodes [2]int, corners []r2.Vec)) {
	const overlap = 0.6 // which hides the seams
	ribbons, touching := r.ribbons(states)
	rise := func(b ribbon, side int) float64 { return slope(b.corners[0][side], b.corners[1][side]) }
	// tangent is level within a fork, and elsewhere continues the outermost ribbon beyond the node.
	tangent := func(i, end, side int) r2.Vec {
		node := ribbons[i].nodes[end]
		own, others := touching[end][node], touching[1-end][node]
		if own[side*(len(own)-1)] != i || others == nil {
			return r2.Vec{X: r.Pitch / 3}
		}
		return r2.Scale(r.Pitch/3, r2.Vec{X: 1, Y: gentlest(rise(ribbons[i], side), rise(ribbons[others[side*(len(others)-1)]], side))})
	}
	for i, b := range ribbons {
		if states[b.nodes[0]] == 0 || states[b.nodes[1]] == 0 {
			continue
		}
		var banks [2][]r2.Vec
		for side := range banks {
			from, to := b.corners[0][side], b.corners[1][side]
			banks[side] = canvas.Flatten([]r2.Vec{from, r2.Add(from, tangent(i, 0, side)), r2.Sub(to, tangent(i, 1, side)), to}, min(1+int(r.Pitch/5), 16))
			banks[side] = append(banks[side], r2.Add(to, r2.Vec{X: overlap}))
		}
		slices.Reverse(banks[1])
		visit(b.nodes, slices.Concat(banks[0], banks[1]))
	}
	for node := range states {
		for end := range touching {
			goesOn := slices.ContainsFunc(touching[end][node], func(i int) bool { return states[ribbons[i].nodes[1-end]] > 0 })
			if !goesOn && states[node] > 0 {
				visit([2]int{node, node}, r.tip(node, r.Thickness(states[node]), float64(1-2*end)))
			}
		}
	}
}

// tip returns the rounded end of a band that goes no farther one way.
func (r *Sankey) tip(node int, thickness, way float64) []r2.Vec {
	const longest = 14
	half, reach := r2.Vec{Y: thickness / 2}, r2.Vec{X: way * min(max(r.Pitch/2, 3), thickness, longest)}
	top, bottom := r2.Sub(r.At[node], half), r2.Add(r.At[node], half)
	back := r2.Vec{X: -0.6 * way}
	return append(canvas.Flatten([]r2.Vec{top, r2.Add(top, reach), r2.Add(bottom, reach), bottom}, 10), r2.Add(bottom, back), r2.Add(top, back))
}
