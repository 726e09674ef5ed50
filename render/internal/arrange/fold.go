package arrange

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/each"
	"example.com/wend/render/internal/layout"
)

// foldingPlacer folds a long, thin graph into rows that run to and fro. It is nil for any other.
func (j *job) foldingPlacer() placer {
	const shortest, widest, mostRows = 8, 3, 12
	edges := j.edges()
	levels, _ := layout.Levels(j.walkable(edges), j.roots(edges))
	widths := make([]int, slices.Max(levels)+1)
	lanes := each.Of(levels, func(level int) int {
		widths[level]++
		return widths[level] - 1
	})
	if len(widths) < shortest || slices.Max(widths) > widest {
		return nil
	}
	fold := func(a *Drawing, rows int) (points []r2.Vec, size r2.Vec) {
		const arrowRoom = 36
		pitch, length := r2.Add(a.LargestCard(), r2.Vec{X: arrowRoom, Y: arrowRoom}), (len(widths)+rows-1)/rows
		var label r2.Vec
		for _, size := range a.sizes {
			label = layout.Bounds(label, size).Max
		}
		pitch = r2.Add(pitch, label)
		tops := []int{0}
		for row := range slices.Chunk(widths, length) {
			tops = append(tops, tops[len(tops)-1]+slices.Max(row))
		}
		for node, level := range levels {
			row, column := level/length, level%length
			if row%2 == 1 {
				column = length - 1 - column
			}
			points = append(points, r2.Vec{X: pitch.X * float64(column), Y: pitch.Y * float64(tops[row]+lanes[node])})
		}
		return points, r2.Add(layout.Bounds(points...).Size(), a.LargestCard())
	}
	return func(ctx context.Context, a *Drawing, room r2.Vec) error {
		largest := 0.0
		for rows := 2; rows <= mostRows; rows++ {
			if points, size := fold(a, rows); Fitting(size, room) > largest {
				a.At, largest = points, Fitting(size, room)
			}
		}
		a.Layout = StripLayout
		j.routeEdges(ctx, a, r2.Sub(r2.Scale(1/largest, room), fringe))
		return nil
	}
}
