package arrange

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
)

// Everything that makes a figure worse has a cost here, in one currency. For
// scale: type of 12 pixels on a slide costs 12, of 17 pixels 6, and of 24 pixels 3.

// sizeCost returns the cost of showing a node style at a scale.
func (j *job) sizeCost(scale float64, c nodeStyle) (cost float64) {
	if scale < 1.005 {
		cost = 40 - 35*math.Log(scale)
	}
	size := min(scale, j.largestScale()) * min(c.zoom, 1) / max(j.frameScale(), 0.7)
	if size < 1 {
		return cost + 12 + 20*(1-size)
	}
	return cost + 12/(size*size)
}

// crossingCost returns the cost of some crossings.
func (j *job) crossingCost(crossings float64) float64 {
	return 8 * math.Log1p(2*crossings/float64(len(j.d.Nodes)+len(j.d.Edges)/3+2))
}

// lossCost returns the cost of what a variant leaves out, or breaks over lines.
func (j *job) lossCost(c nodeStyle, w edgeLabels) (cost float64) {
	if c.Detail == Labels {
		cost += 0.6 * math.Log2(usualColumn.width/c.column.width)
		if j.d.HasPictures() {
			cost += j.worthOfPictures()
		}
	}
	if c.cut > 0 {
		cost += 16 + 12/float64(c.column.lines)
	}
	worth := j.worthOfNames(c.Detail)
	if w.brief {
		cost += 0.3 * worth
	}
	switch w.mode {
	case allNamed:
		cost += 0.5 * math.Log2(usualColumn.width/w.column.width)
		cost += w.area() / 20_000 // a page that is covered in words is not read
		if w.cut > 0 {
			cost += worth * (0.2 + float64(w.cut)/float64(len(w.texts))/float64(w.column.lines))
		}
	case coloured:
		cost += 3 + worth*(0.36+float64(w.unnamed)/float64(len(j.d.Edges)))
	case routeNamed:
		cost += worth
	case noneNamed:
		cost += worth * 1.3
	}
	return cost
}

// worthOfPictures returns the cost of showing labels in their place. A whole
// board in a string tells little, and is a poor trade where no size was asked for.
func (j *job) worthOfPictures() float64 {
	const longestName = 32
	if len(j.d.Text(0)) > longestName && j.options.Width+j.options.Height == 0 {
		return 80
	}
	return 15
}

// worthOfNames returns the cost of leaving out the edges' names.
func (j *job) worthOfNames(detail Detail) float64 {
	switch {
	case j.d.EdgeWordsMatter:
		return 22
	case detail == Labels:
		return 10
	}
	return 6
}

// measure returns the cost of a drawing as it would be shown.
func (j *job) measure(a *Drawing) float64 {
	const faultCost = 12
	room, _ := j.room(j.keys(a))
	lines := a.lines()
	size := a.bounds().Size()
	scale := Fitting(size, room)
	// Parallel lines cross what their first does, and add little to the tangle.
	pairs := map[[2]int]bool{}
	for _, l := range lines {
		e := j.d.Edges[l.edge]
		pairs[[2]int{min(e.From, e.To), max(e.From, e.To)}] = true
	}
	crossed := crossings(lines) * math.Pow(float64(len(pairs)+1)/float64(len(lines)+1), 1.5)
	cost := j.lossCost(a.nodeStyle, a.edgeLabels) + j.sizeCost(scale, a.nodeStyle) + j.crossingCost(crossed)
	cost += 2 * (1 - math.Sqrt(size.X*size.Y/(room.X*room.Y))*min(scale, j.largestScale())) // for the room that is left empty
	winding, faults := 0.0, 0
	for _, l := range lines {
		winding += l.winding() / float64(len(lines))
		for node := range a.At {
			if e := j.d.Edges[l.edge]; node != e.From && node != e.To && l.enters(a.Box(node)) {
				faults++
			}
		}
	}
	overlaps, struck := j.clashes(a, lines)
	cost += 14*winding + 4*a.strayed + faultCost*float64(faults+overlaps)
	if named := float64(len(a.texts)); named > 0 {
		lost := named - float64(len(a.Spots))
		cost += j.worthOfNames(a.Detail)*(min(lost, 1)/4+2*lost/named) + 16*float64(struck)/named
	}
	return cost
}

// clashes counts the cards and names that overlap, and the names that lie over another edge.
func (j *job) clashes(a *Drawing, lines []line) (overlaps, struck int) {
	var boxes []r2.Box
	for node := range a.At {
		boxes = append(boxes, a.Box(node))
	}
	var ruler canvas.Ruler
	for edge := range a.Spots {
		box := a.EdgeLabel(edge).Box(&ruler)
		boxes = append(boxes, canvas.Around(box.Center(), r2.Sub(box.Size(), r2.Vec{X: 4, Y: 4})))
		if slices.ContainsFunc(lines, func(l line) bool { return l.edge != edge && l.enters(boxes[len(boxes)-1]) }) {
			struck++
		}
	}
	for i, box := range boxes {
		for _, other := range boxes[:i] {
			if meet(box, other) {
				overlaps++
			}
		}
	}
	return overlaps, struck
}

func meet(a, b r2.Box) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

// A line is an edge as it is drawn, in straight pieces.
type line struct {
	edge   int
	points []r2.Vec
	bounds r2.Box
}

func (a *Drawing) lines() (lines []line) {
	for edge, e := range a.Diagram.Edges {
		if points := a.Route(edge, e); points != nil && e.From != e.To {
			if len(points) > 2 {
				points = canvas.Flatten(points, 5)
			}
			lines = append(lines, line{edge, points, layout.Bounds(points...)})
		}
	}
	return lines
}

// winding returns how far a line is from straight: 0 if it is, and about 1 if it turns back on itself.
func (l line) winding() (angle float64) {
	for p := l.points; len(p) > 2; p = p[1:] {
		first, second := r2.Sub(p[1], p[0]), r2.Sub(p[2], p[1])
		angle += math.Abs(math.Atan2(r2.Cross(first, second), r2.Dot(first, second)))
	}
	return angle / math.Pi
}

func (l line) enters(box r2.Box) bool {
	if !meet(l.bounds, box) {
		return false
	}
	for i, p := range l.points[1:] {
		q := l.points[i]
		if box.Contains(p) || layout.Cross(p, q, box.Min, box.Max) || layout.Cross(p, q, r2.Vec{X: box.Min.X, Y: box.Max.Y}, r2.Vec{X: box.Max.X, Y: box.Min.Y}) {
			return true
		}
	}
	return false
}

// crossings counts the places where lines cross. One at a shallow angle, which misleads the eye, counts for more.
func crossings(lines []line) (count float64) {
	for i, l := range lines {
		for _, m := range lines[:i] {
			if !meet(l.bounds, m.bounds) {
				continue
			}
			for p := l.points; len(p) > 1; p = p[1:] {
				for q := m.points; len(q) > 1; q = q[1:] {
					if layout.Cross(p[0], p[1], q[0], q[1]) {
						count += 0.8 + 0.8*math.Pow(r2.Cos(r2.Sub(p[1], p[0]), r2.Sub(q[1], q[0])), 6)
					}
				}
			}
		}
	}
	return count
}
