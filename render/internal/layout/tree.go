package layout

import "slices"

// An extent is how far a branch reaches to each side, at one depth.
type extent struct{ left, right float64 }

// A forest is trees being set side by side.
type forest struct {
	children [][]int32
	widths   []float64
	centred  bool
	across   []float64 // from the parent, at first
}

// Tree returns the place of each node's middle across a tidy tree, or several.
// The edges point away from the roots, and a node's own comes before its children's.
//
// Each branch lies as close to the last as their outlines allow. A parent lies
// midway over its children if centred is set, and otherwise over the one that reaches deepest.
func Tree(widths []float64, edges []Edge, centred bool) []float64 {
	f := forest{make([][]int32, len(widths)), widths, centred, make([]float64, len(widths))}
	isChild := make([]bool, len(widths))
	for _, e := range edges {
		f.children[e.From], isChild[e.To] = append(f.children[e.From], e.To), true
	}
	var roots []int32
	for node := range int32(len(widths)) {
		if !isChild[node] {
			roots = append(roots, node)
		}
	}
	f.row(roots)
	for _, e := range edges {
		f.across[e.To] += f.across[e.From]
	}
	return f.across
}

// row places siblings relative to their parent, and returns their outline, deepest level first.
func (f *forest) row(siblings []int32) (whole []extent) {
	trunk, loose := 0.0, 0
	for i, node := range siblings {
		branch := append(f.row(f.children[node]), extent{-f.widths[node] / 2, f.widths[node] / 2})
		shift := 0.0
		for up := 1; up <= min(len(whole), len(branch)); up++ {
			shift = max(shift, whole[len(whole)-up].right-branch[len(branch)-up].left)
		}
		f.across[node] = shift
		if len(branch) > len(whole) {
			trunk = shift
		}
		if len(branch) > 1 {
			f.spread(siblings[loose : i+1])
			loose = i
		}
		whole = joined(whole, moved(branch, shift))
	}
	if f.centred && len(siblings) > 0 {
		trunk = (f.across[siblings[0]] + f.across[siblings[len(siblings)-1]]) / 2
	}
	for _, node := range siblings {
		f.across[node] -= trunk
	}
	return moved(whole, -trunk)
}

// spread shares out the room between two siblings among the leaves that lie between them.
func (f *forest) spread(run []int32) {
	last := len(run) - 1
	if last < 2 {
		return
	}
	spare := f.across[run[last]] - f.across[run[last-1]] - (f.widths[run[last]]+f.widths[run[last-1]])/2
	for i, node := range run[:last] {
		f.across[node] += spare * float64(i) / float64(last)
	}
}

func moved(outline []extent, shift float64) []extent {
	for i, e := range outline {
		outline[i] = extent{e.left + shift, e.right + shift}
	}
	return outline
}

// joined returns the outline of two that are level at the top, in the memory of the longer.
func joined(a, b []extent) []extent {
	if len(b) > len(a) {
		a, b = b, a
	}
	for i, e := range slices.Backward(b) {
		own := &a[len(a)-len(b)+i]
		*own = extent{min(own.left, e.left), max(own.right, e.right)}
	}
	return a
}
