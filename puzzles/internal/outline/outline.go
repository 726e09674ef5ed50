// Package outline finds the branching shape of a large graph.
//
// Nodes that are equally far from the start, and are joined by way of the next
// level, make one part: this is the Reeb graph of the distance. That has far too
// many twigs and loops to read. So twigs are folded into their largest siblings,
// and the parts look ever farther ahead to see if they are joined, until few
// loops are left. Looking to the very end would give LTSView's tree of clusters.
package outline

import (
	"cmp"
	"slices"

	"example.com/wend/stategraph"
)

// An Outline divides a graph's nodes into parts, which are numbered level by level.
type Outline struct {
	// Part gives each node's part, or -1 if it has no depth.
	Part []int32
	// Level gives each part's level, which holds the nodes at Span depths.
	Level []int
	Span  int
}

// Of returns the outline of a graph whose nodes have the given depths.
func Of(g *stategraph.Digraph, depths []int) Outline {
	const mostLevels, mostLoops, mostEnds, leastShare = 240, 8, 24, 0.004
	span := slices.Max(depths)/mostLevels + 1
	s, first := reeb(g, depths, span)
	least := leastShare * float64(len(depths))
	for s.fold(least); s.loops() > mostLoops; s.fold(least) {
		s.lookAhead()
	}
	for s.ends() > mostEnds {
		least *= 1.5
		s.fold(least)
	}
	for node, part := range first {
		if part >= 0 {
			first[node] = s.now[part]
		}
	}
	return Outline{Part: first, Level: s.level, Span: span}
}

// A shape is a graph of parts.
type shape struct {
	level, size []int
	links       []link // in order
	// now gives the part that each of the first ones has become.
	now []int32
}

// A link joins a part to one on the next level.
type link struct{ parent, child int32 }

// reeb returns the finest shape, and each node's part in it.
func reeb(g *stategraph.Digraph, depths []int, span int) (s *shape, part []int32) {
	var nodes []int32
	level := make([]int32, len(depths))
	for node, depth := range depths {
		level[node] = -2 // next to none
		if depth != stategraph.Unreachable {
			nodes, level[node] = append(nodes, int32(node)), int32(depth/span)
		}
	}
	slices.SortStableFunc(nodes, func(a, b int32) int { return int(level[a] - level[b]) })

	// A slab is a level and the next. Those that begin on even levels do not overlap, so they share one forest.
	slabs := [2]forest{newForest(len(depths)), newForest(len(depths))}
	for _, node := range nodes {
		for arc := range g.Arcs(int(node)) {
			switch here, there := level[node], level[arc.To]; here - there {
			case 0:
				slabs[0].join(node, int32(arc.To))
				slabs[1].join(node, int32(arc.To))
			case -1, 1:
				slabs[min(here, there)%2].join(node, int32(arc.To))
			}
		}
	}
	s, part = &shape{}, slices.Repeat([]int32{-1}, len(depths))
	partOf := [2][]int32{slices.Clone(part), slices.Clone(part)} // by slab's root
	for _, node := range nodes {
		own := level[node] % 2
		known := &partOf[own][slabs[own].root(node)]
		if *known < 0 {
			*known = int32(len(s.level))
			s.level, s.size, s.now = append(s.level, int(level[node])), append(s.size, 0), append(s.now, *known)
		}
		part[node] = *known
		s.size[*known]++
		if level[node] > 0 {
			s.links = append(s.links, link{partOf[1-own][slabs[1-own].root(node)], *known})
		}
	}
	s.tidyLinks()
	return s, part
}

func (s *shape) tidyLinks() {
	s.links = slices.Compact(s.links)
	slices.SortFunc(s.links, func(a, b link) int { return cmp.Or(int(a.parent-b.parent), int(a.child-b.child)) })
	s.links = slices.Compact(s.links)
}

// contract makes one part of each tree in the forest.
func (s *shape) contract(f forest) {
	renumbered, old := make([]int32, len(s.level)), *s
	s.level, s.size = nil, nil
	for part := range int32(len(renumbered)) {
		if root := f.root(part); root < part {
			renumbered[part] = renumbered[root]
		} else {
			renumbered[part], s.level, s.size = int32(len(s.level)), append(s.level, old.level[part]), append(s.size, 0)
		}
		s.size[renumbered[part]] += old.size[part]
	}
	for i, l := range s.links {
		s.links[i] = link{renumbered[l.parent], renumbered[l.child]}
	}
	for i, part := range s.now {
		s.now[i] = renumbered[part]
	}
	s.tidyLinks()
}

// lookAhead merges the parts that have a child in common.
func (s *shape) lookAhead() {
	f, parents := newForest(len(s.level)), s.firstParents()
	for _, l := range s.links {
		f.join(l.parent, parents[l.child])
	}
	s.contract(f)
}

// fold merges each part that leads to fewer than so many nodes into its weightiest sibling.
func (s *shape) fold(least float64) {
	f, parents, weights := newForest(len(s.level)), s.firstParents(), s.weights()
	for begin, end := 0, 0; begin < len(s.level); begin = end {
		for end < len(s.level) && s.level[end] == s.level[begin] {
			end++
		}
		family := func(part int) int32 {
			if parents[part] < 0 {
				return -1
			}
			return f.root(parents[part])
		}
		weightiest := map[int32]int{}
		for part := begin; part < end; part++ {
			if rival, met := weightiest[family(part)]; !met || weights[part] > weights[rival] {
				weightiest[family(part)] = part
			}
		}
		for part := begin; part < end; part++ {
			if weights[part] < least {
				f.join(int32(part), int32(weightiest[family(part)]))
			}
		}
	}
	s.contract(f)
}

// weights returns the nodes in each part and beyond it. Parents share a child's by their sizes.
func (s *shape) weights() []float64 {
	weights, parents := make([]float64, len(s.size)), make([]float64, len(s.size))
	for part, size := range s.size {
		weights[part] = float64(size)
	}
	for _, l := range s.links {
		parents[l.child] += float64(s.size[l.parent])
	}
	for _, l := range slices.Backward(s.links) {
		weights[l.parent] += weights[l.child] * float64(s.size[l.parent]) / parents[l.child]
	}
	return weights
}

func (s *shape) firstParents() []int32 {
	parents := slices.Repeat([]int32{-1}, len(s.level))
	for _, l := range slices.Backward(s.links) {
		parents[l.child] = l.parent
	}
	return parents
}

// loops counts the links that a tree would lack.
func (s *shape) loops() int {
	roots, _ := slices.BinarySearch(s.level, 1)
	return len(s.links) - (len(s.level) - roots)
}

// ends counts the parts that have no child.
func (s *shape) ends() int {
	parents := slices.CompactFunc(slices.Clone(s.links), func(a, b link) bool { return a.parent == b.parent })
	return len(s.level) - len(parents)
}
