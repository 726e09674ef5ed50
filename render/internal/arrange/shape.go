package arrange

import (
	"slices"

	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// roots lists all the nodes, in the order in which a reader would take them for a beginning.
func (j *job) roots(edges []layout.Edge) []int32 {
	isReached := make([]bool, len(j.d.Nodes))
	for _, e := range edges {
		isReached[e.To] = isReached[e.To] || e.From != e.To
	}
	var starts, sources, rest []int32
	for node, r := range j.d.Nodes {
		switch {
		case r.Is(diagram.Start):
			starts = append(starts, int32(node))
		case !isReached[node]:
			sources = append(sources, int32(node))
		default:
			rest = append(rest, int32(node))
		}
	}
	return slices.Concat(starts, sources, rest)
}

// walkable returns the edges, each both ways if the diagram has no direction.
func (j *job) walkable(edges []layout.Edge) []layout.Edge {
	if j.d.Directed {
		return edges
	}
	return append(slices.Clip(edges), reversed(edges)...)
}

func reversed(edges []layout.Edge) []layout.Edge {
	back := make([]layout.Edge, len(edges))
	for i, e := range edges {
		back[i] = layout.Edge{From: e.To, To: e.From}
	}
	return back
}

// A tree is a diagram's levels, and its edges from the roots down.
type tree struct {
	levels   []int
	branches []layout.Edge
}

// asTree returns the diagram as one tree or several, if it branches and its edges
// all lead away from the roots, or all towards them. Otherwise it returns nil.
func (j *job) asTree() *tree {
	if j.d.Form == diagram.Tree {
		t := &tree{j.layers(), j.edges()}
		for i, e := range t.branches {
			if t.levels[e.From] > t.levels[e.To] {
				t.branches[i] = layout.Edge{From: e.To, To: e.From}
			}
		}
		return t
	} else if len(j.d.Edges) >= len(j.d.Nodes) || j.d.Group != nil {
		return nil
	}
	for _, edges := range [][]layout.Edge{j.walkable(j.edges()), reversed(j.edges())} {
		levels, branches := layout.Levels(edges, j.roots(edges))
		forks := false
		for i := 1; i < len(branches) && !forks; i++ {
			forks = branches[i].From == branches[i-1].From
		}
		if forks && len(branches) == len(j.d.Edges) {
			return &tree{levels, branches}
		}
	}
	return nil
}

// isChain reports whether each node leads only to the next.
func (j *job) isChain() bool {
	skips := func(e diagram.Edge) bool { return e.To != e.From+1 }
	return j.d.Form == diagram.Chain || len(j.d.Edges) == len(j.d.Nodes)-1 && !slices.ContainsFunc(j.d.Edges, skips)
}

// degrees returns how many edges meet at each node.
func (j *job) degrees() []int {
	degrees := make([]int, len(j.d.Nodes))
	for _, e := range j.d.Edges {
		degrees[e.From]++
		degrees[e.To]++
	}
	return degrees
}
