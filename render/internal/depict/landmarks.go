package depict

import (
	"cmp"
	"math"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/diagram"
)

// A landmarkFinder gathers the parts of an outline that are worth a sample.
type landmarkFinder struct {
	*depiction
	blocks []puzzles.Block
	widest int
	// sides lists each part's neighbours on the level before, and on the level after.
	sides     [2][][]int
	landmarks []diagram.Landmark
}

// outlineLandmarks returns the outline's ends, and then what is highlighted, its largest lobes and the narrowest ways between them.
func (p *depiction) outlineLandmarks() []diagram.Landmark {
	const mostOfAKind, most = 3, 11
	t := newLandmarkFinder(p)
	having := func(role diagram.Role) (parts []int) {
		for part := range t.blocks {
			if t.sampleRole(part).Is(role) {
				parts = append(parts, part)
			}
		}
		return parts
	}
	t.add([]int{0}, 1, "")
	if last := len(p.Solution) - 1; last >= 0 {
		t.add([]int{p.Solution[last].To}, 1, "")
	} else {
		t.add(having(diagram.Goal), 1, "")
	}
	t.add(having(diagram.Highlighted), mostOfAKind, "")
	t.add(having(diagram.DeadEnd), mostOfAKind-1, "")
	t.add(t.narrows(), mostOfAKind, "a narrow way")
	t.add(t.lobes(), most-len(t.landmarks), "a lobe")
	return t.landmarks
}

func newLandmarkFinder(p *depiction) *landmarkFinder {
	t := &landmarkFinder{depiction: p, blocks: p.Partition.Blocks, widest: widest(p.Partition)}
	t.sides = [2][][]int{make([][]int, p.Len()), make([][]int, p.Len())}
	for arc := range p.Links() {
		if near, far := min(arc.From, arc.To), max(arc.From, arc.To); p.Depth[far]-p.Depth[near] == p.Partition.Span {
			t.sides[0][far], t.sides[1][near] = append(t.sides[0][far], near), append(t.sides[1][near], far)
		}
	}
	return t
}

// add makes landmarks of the first few parts that are not close to each other.
func (t *landmarkFinder) add(parts []int, most int, kind string) {
	taken := make([]bool, t.Len())
	for _, part := range parts {
		if most <= 0 || taken[part] {
			continue
		}
		for _, near := range t.around(part) {
			taken[near] = true
		}
		if slices.ContainsFunc(t.landmarks, func(l diagram.Landmark) bool { return l.Node == part }) {
			continue
		}
		caption := kind + "\n" + english.Number(t.blocks[part].States) + " across"
		if kind == "" {
			caption = t.when(part)
		}
		t.landmarks, most = append(t.landmarks, diagram.Landmark{Node: part, Caption: caption, Role: t.sampleRole(part)}), most-1
	}
}

// sampleRole returns what is true of the one state that is shown for a part.
func (t *landmarkFinder) sampleRole(part int) diagram.Role {
	whole, node := t.Partition.Whole, t.blocks[part].Sample
	return when(node < whole.Starts() && whole.IsStart(node), diagram.Start) | when(whole.IsGoal(node), diagram.Goal) |
		when(whole.IsDeadEnd(node), t.deadEnd()) | when(slices.Contains(whole.Highlighted(), node), diagram.Highlighted)
}

func (t *landmarkFinder) when(part int) string {
	if t.Depth[part] == 0 || t.Partition.Span > 1 {
		return ""
	}
	return "after " + english.Count(t.Depth[part], "move")
}

// around returns a part and those that are a short way before and after it.
func (t *landmarkFinder) around(part int) []int {
	const partsOfTheWhole = 14
	all := []int{part}
	for _, side := range t.sides {
		level := []int{part}
		for range t.farthest/t.Partition.Span/partsOfTheWhole + 1 {
			var next []int
			for _, p := range level {
				next = append(next, side[p]...)
			}
			slices.Sort(next)
			level = slices.Compact(next)
			all = append(all, level...)
		}
	}
	return all
}

// isLarge reports whether a part with so many states would look like a lobe.
func (t *landmarkFinder) isLarge(states int) bool {
	const leastShare = 25
	return states > 1 && leastShare*states >= t.widest
}

// lobes returns the parts that are no smaller than any around them, largest first.
func (t *landmarkFinder) lobes() (parts []int) {
	for part, block := range t.blocks {
		isLarger := func(other int) bool { return t.blocks[other].States > block.States }
		if t.isLarge(block.States) && !slices.ContainsFunc(t.around(part), isLarger) {
			parts = append(parts, part)
		}
	}
	slices.SortStableFunc(parts, func(a, b int) int { return t.blocks[b].States - t.blocks[a].States })
	return parts
}

// narrows returns the parts that are far smaller than one before and one after them, those between large lobes first.
func (t *landmarkFinder) narrows() (parts []int) {
	const leastRatio = 4
	before, after := make([]int, t.Len()), make([]int, t.Len())
	for part := range before {
		for _, parent := range t.sides[0][part] {
			before[part] = max(before[part], before[parent], t.blocks[parent].States)
		}
	}
	worth := make([]float64, t.Len())
	for part := range slices.Backward(after) {
		for _, child := range t.sides[1][part] {
			feeders := 0 // a way that is one of many is not worth all that lies beyond
			for _, parent := range t.sides[0][child] {
				feeders += t.blocks[parent].States
			}
			after[part] = max(after[part], max(after[child], t.blocks[child].States)*t.blocks[part].States/feeders)
		}
		lobe := min(before[part], after[part])
		ratio := float64(lobe) / float64(t.blocks[part].States)
		worth[part] = float64(lobe) * math.Log(ratio)
		if t.isLarge(lobe) && ratio >= leastRatio {
			parts = append(parts, part)
		}
	}
	slices.SortStableFunc(parts, func(a, b int) int { return cmp.Compare(worth[b], worth[a]) })
	return parts
}
