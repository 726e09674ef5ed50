package canvas

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"
)

// DashBox outlines a box with rounded corners in dashes: one round each corner, and as many as fit along each side.
func DashBox(c Canvas, box r2.Box, radius float64, stroke Stroke) {
	const pitch = 8
	corners := []r2.Vec{box.Min, {X: box.Max.X, Y: box.Min.Y}, box.Max, {X: box.Min.X, Y: box.Max.Y}}
	for i, corner := range corners {
		along, back := r2.Sub(corners[(i+1)%4], corner), r2.Unit(r2.Sub(corners[(i+3)%4], corner))
		at := func(distance float64) r2.Vec { return r2.Add(corner, r2.Scale(distance, r2.Unit(along))) }
		c.Curve(Bend(r2.Add(corner, r2.Scale(radius, back)), corner, at(radius)), stroke)
		// There is one more gap than there are dashes.
		length := r2.Norm(along) - 2*radius
		dashes := math.Floor(length/pitch - 0.5)
		for k, step := 0.0, length/(dashes+0.6); k < dashes; k++ {
			c.Line(at(radius+(k+0.6)*step), at(radius+(k+1)*step), stroke)
		}
	}
}

// DashCurve draws a line of two points, or a Bézier curve of more, in dashes.
func DashCurve(c Canvas, points []r2.Vec, stroke Stroke) {
	const dash, pitch, steps = 4, 9, 8
	if len(points) > 2 {
		points = Flatten(points, steps)
	}
	done := 0.0
	for i, to := range points[1:] {
		along := r2.Sub(to, points[i])
		length := r2.Norm(along)
		at := func(distance float64) r2.Vec { return r2.Add(points[i], r2.Scale((distance-done)/length, along)) }
		for begin := pitch * math.Floor(done/pitch); begin < done+length; begin += pitch {
			if from, until := max(begin, done), min(begin+dash, done+length); from < until {
				c.Line(at(from), at(until), stroke)
			}
		}
		done += length
	}
}
