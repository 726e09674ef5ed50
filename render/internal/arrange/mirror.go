package arrange

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/layout"
)

// mirror makes a drawing in rows symmetric, if its graph is so and no more edges then cross. It reports whether it did.
func (j *job) mirror(a *Drawing) bool {
	const gap = 18
	levels, across, rows := make([]int, len(a.At)), make([]float64, len(a.At)), map[int][]int{}
	for node, p := range a.At {
		levels[node], across[node] = int(math.Round(turned(a.Flow, p).Y)), turned(a.Flow, p).X
		rows[levels[node]] = append(rows[levels[node]], node)
	}
	edges := j.edges()
	image := layout.Mirror(levels, edges, across)
	if image == nil || len(rows) == len(levels) {
		return false
	}
	middle := (slices.Min(across) + slices.Max(across)) / 2
	// Both halves take the mean of their shapes, or else the shape of one.
	for _, share := range []float64{0.5, 1, 0} {
		wanted := func(node int) float64 {
			own, twin := across[node], across[image[node]]
			return float64(cmp.Compare(own, twin)) * max(share*(middle-min(own, twin))+(1-share)*(max(own, twin)-middle), 1)
		}
		width := func(node int) float64 {
			return max(turned(a.Flow, a.Size(node)).X, turned(a.Flow, a.Size(int(image[node]))).X) + gap
		}
		at := make([]r2.Vec, len(a.At))
		for level, row := range rows {
			slices.SortFunc(row, func(p, q int) int {
				return cmp.Or(cmp.Compare(wanted(p), wanted(q)), cmp.Compare(across[p]-across[image[p]], across[q]-across[image[q]]))
			})
			var spacings []float64
			for k, node := range row[1:] {
				spacings = append(spacings, (width(row[k])+width(node))/2)
			}
			for k, x := range layout.Queue(each.Of(row, wanted), slices.Repeat([]float64{1}, len(row)), spacings) {
				at[row[k]] = turned(a.Flow, r2.Vec{X: x, Y: float64(level)})
			}
		}
		if layout.Crossings(at, edges) <= layout.Crossings(a.At, edges) {
			a.At, a.Spots = at, map[int]r2.Vec{}
			return true
		}
	}
	return false
}

// reflect makes a sketch exactly symmetric if it nearly is, with its axis level or upright. It reports whether it did.
func (j *job) reflect(points []r2.Vec) bool {
	const leeway = 0.5 // of an edge's length
	edges := j.edges()
	levels, _ := layout.Levels(append(reversed(edges), edges...), j.roots(edges))
	for _, flow := range []picture.Flow{picture.Rightwards, picture.Downwards} {
		image := layout.Mirror(levels, edges, each.Of(points, func(p r2.Vec) float64 { return turned(flow, p).X }))
		if image == nil {
			return false
		}
		var centre, normal r2.Vec
		for node, p := range points {
			apart := r2.Sub(p, points[image[node]])
			centre, normal = r2.Add(centre, r2.Scale(1/float64(len(points)), p)), r2.Add(normal, r2.Scale(math.Copysign(1, r2.Dot(apart, normal)), apart))
		}
		if normal == (r2.Vec{}) {
			return false
		}
		normal = r2.Unit(normal)
		onAxes := each.Of(points, func(p r2.Vec) r2.Vec {
			return r2.Vec{X: r2.Cross(normal, r2.Sub(p, centre)), Y: r2.Dot(normal, r2.Sub(p, centre))}
		})
		even, farthest := make([]r2.Vec, len(points)), 0.0
		for node, p := range onAxes {
			even[node] = r2.Vec{X: (p.X + onAxes[image[node]].X) / 2, Y: (p.Y - onAxes[image[node]].Y) / 2}
			farthest = max(farthest, r2.Norm(r2.Sub(even[node], p)))
		}
		unit := slices.Repeat([]r2.Vec{{X: 1, Y: 1}}, len(points))
		if farthest > leeway*layout.TypicalLength(points, edges) || layout.Clearance(even, unit) > 1.5*layout.Clearance(points, unit) {
			continue
		}
		size, frame, way := layout.Bounds(even...).Size(), j.options.Frame(), math.Copysign(1, -even[0].X)
		for node, p := range even {
			if points[node] = (r2.Vec{X: way * p.X, Y: p.Y}); size.X < size.Y == (frame.X >= frame.Y) {
				points[node] = turned(picture.Rightwards, points[node])
			}
		}
		return true
	}
	return false
}

// isRegular reports whether every node has as many edges as the others, as in a ring or a cube.
func (j *job) isRegular() bool {
	degrees := j.degrees()
	return slices.Min(degrees) == slices.Max(degrees)
}
