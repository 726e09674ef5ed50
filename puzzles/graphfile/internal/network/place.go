package network

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
)

// Flows gives the flow for each way that DOT and Mermaid let an author ask for.
var Flows = map[string]picture.Flow{
	"TB": picture.Downwards, "TD": picture.Downwards, "BT": picture.Downwards, "LR": picture.Rightwards, "RL": picture.Rightwards,
}

// Places returns each node's position, with y downwards, if the file gives most nodes one of
// their own: as pos, as x and y, or as longitude and latitude. The rest go among their neighbours.
func (n *Network) Places() []r2.Vec {
	const mostNodes = 50_000 // beyond which reading every attribute would slow the verbs that draw nothing
	if len(n.Nodes) > mostNodes {
		return nil
	}
	for _, system := range []struct {
		x, y string
		up   float64
	}{{"pos", "", -1}, {"x", "y", 1}, {"lon", "lat", -1}, {"lng", "lat", -1}, {"longitude", "latitude", -1}} {
		texts := map[int32]string{}
		for _, g := range slices.Concat(n.spellings(system.x), n.spellings(system.y)) {
			texts[g.node] += " " + g.text
		}
		places, distinct := map[int32]r2.Vec{}, map[r2.Vec]bool{}
		for node, text := range texts {
			if p, ok := parsePoint(text); ok {
				places[node], distinct[p] = r2.Vec{X: p.X, Y: system.up * p.Y}, true
			}
		}
		if len(distinct) > 1 && 3*len(distinct) >= 2*len(n.Nodes) {
			return n.filledIn(places)
		}
	}
	return nil
}

// parsePoint reads the first two numbers of a text such as "3,4!" or "[3, 4]".
func parsePoint(text string) (p r2.Vec, ok bool) {
	fields := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(" ,!()[]", c) })
	if len(fields) < 2 {
		return p, false
	}
	x, errX := strconv.ParseFloat(fields[0], 64)
	y, errY := strconv.ParseFloat(fields[1], 64)
	const farthest = 1e15 // which also keeps out NaN
	return r2.Vec{X: x, Y: y}, errX == nil && errY == nil && math.Abs(x) < farthest && math.Abs(y) < farthest
}

// filledIn puts each node that has no place at the mean of its neighbours' places, drawn a little towards the middle of them all.
func (n *Network) filledIn(places map[int32]r2.Vec) []r2.Vec {
	const pull = 0.25
	all, middle := make([]r2.Vec, len(n.Nodes)), r2.Vec{}
	for node := range all {
		all[node] = places[int32(node)]
		middle = r2.Add(middle, r2.Scale(1/float64(len(places)), all[node]))
	}
	sums, counts := make([]r2.Vec, len(all)), make([]float64, len(all))
	for _, e := range n.Edges {
		for _, ends := range [][2]int32{{e.From, e.To}, {e.To, e.From}} {
			if p, placed := places[ends[1]]; placed {
				sums[ends[0]] = r2.Add(sums[ends[0]], p)
				counts[ends[0]]++
			}
		}
	}
	for node := range all {
		if _, placed := places[int32(node)]; !placed {
			all[node] = r2.Scale(1/(counts[node]+pull), r2.Add(sums[node], r2.Scale(pull, middle)))
		}
	}
	return all
}
