package arrange

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
)

// An occupancy records which squares of a drawing have ink in them.
type occupancy struct {
	bounds r2.Box
	inked  map[[2]int]bool
}

const squareSide = 8

func squareOf(p r2.Vec) [2]int {
	return [2]int{int(math.Floor(p.X / squareSide)), int(math.Floor(p.Y / squareSide))}
}

func (j *job) occupancy(a *Drawing) occupancy {
	const mostSurveyed = 100_000
	g := occupancy{a.bounds(), map[[2]int]bool{}}
	for node := 0; node < len(a.At); node += 1 + len(a.At)/mostSurveyed {
		g.inked[squareOf(a.At[node])] = true
	}
	for i := 0; i < len(j.d.Edges) && len(j.d.Edges) < mostSurveyed; i++ {
		g.trace(a.At[j.d.Edges[i].From], a.At[j.d.Edges[i].To])
	}
	for _, n := range a.Captions {
		g.fill(canvas.Around(n.At, r2.Vec{X: 10 * n.Font.Size, Y: n.Font.Size}))
	}
	return g
}

// squares calls visit for the squares that a box touches, until it returns false.
func squares(box r2.Box, visit func([2]int) bool) bool {
	least, most := squareOf(box.Min), squareOf(box.Max)
	for x := least[0]; x <= most[0]; x++ {
		for y := least[1]; y <= most[1]; y++ {
			if !visit([2]int{x, y}) {
				return false
			}
		}
	}
	return true
}

func (g occupancy) trace(from, to r2.Vec) {
	along := r2.Sub(to, from)
	for part, step := 0.0, max(0.02, squareSide/r2.Norm(along)/2); part < 1; part += step {
		g.inked[squareOf(r2.Add(from, r2.Scale(part, along)))] = true
	}
}

func (g occupancy) fill(box r2.Box) {
	squares(box, func(square [2]int) bool { g.inked[square] = true; return true })
}
