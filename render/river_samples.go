package render

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
)

// A sample is a landmark's card, on one bank of a river.
type sample struct {
	node int
	role diagram.Role
	face face
	at   r2.Vec
	// edge is where its line arrives.
	edge r2.Vec
}

const (
	bankGap  = 26 // between the river and the cards
	overhang = 30 // of the cards, at each end
	axisRoom = 46
)

// placeSamples lines the landmarks up along the nearer bank, or the other, as long as there is room.
func (r *river) placeSamples() {
	const gap = 14
	var ruler canvas.Ruler
	var banks [2][]sample
	var used [2]float64
	for _, landmark := range r.d.Landmarks {
		f := r.portrait(&ruler, landmark.Node).over(&ruler, landmark.Caption, false)
		if landmark.Role.Is(diagram.Start | diagram.Goal) {
			f.size.Y += tagRoom
		}
		length, bank := r.turn(f.size).X+gap, 0
		if offset := r.spot(landmark.Node, landmark.Role).Y/r.size.Y - 0.5; offset > 0.05 || offset > -0.05 && used[1] < used[0] {
			bank = 1
		}
		if used[bank]+length > r.size.X {
			bank = 1 - bank
		}
		if used[bank]+length <= r.size.X {
			banks[bank], used[bank] = append(banks[bank], sample{node: landmark.Node, role: landmark.Role, face: f}), used[bank]+length
		}
	}
	r.box = r2.Box{Min: r2.Vec{X: -overhang}, Max: r2.Add(r.size, r2.Vec{X: overhang})}
	for bank, samples := range banks {
		slices.SortStableFunc(samples, func(a, b sample) int { return cmp.Compare(r.at[a.node].X, r.at[b.node].X) })
		// Two posts that cannot be moved keep the row within the picture.
		wanted, weights, spacings, last := []float64{-overhang - gap}, []float64{1e9}, []float64{}, 0.0
		for _, s := range samples {
			half := r.turn(s.face.size).X / 2
			wanted, weights, spacings, last = append(wanted, r.at[s.node].X), append(weights, 1), append(spacings, last+gap+half), half
		}
		places := layout.Queue(append(wanted, r.size.X+overhang+gap), append(weights, 1e9), append(spacings, last+gap))
		way, shore := float64(2*bank-1), float64(bank)*r.size.Y
		for i, s := range samples {
			size := r.turn(s.face.size)
			s.edge = r2.Vec{X: places[i+1], Y: shore + way*bankGap}
			s.at = r2.Add(s.edge, r2.Vec{Y: way * size.Y / 2})
			r.box = r.box.Union(canvas.Around(s.at, r2.Add(size, r2.Vec{Y: 2 * tagRoom})))
			r.samples = append(r.samples, s)
		}
	}
	r.box.Max.Y += axisRoom
}

// spot returns where to mark a node: a dead end on the bank, and anything else in midstream.
func (r *river) spot(node int, role diagram.Role) r2.Vec {
	if role.Is(diagram.DeadEnd) && !role.Is(diagram.Start|diagram.Goal|diagram.Highlighted) {
		return r2.Add(r.at[node], r2.Vec{Y: r.thickness(r.states[node]) / 2})
	}
	return r.at[node]
}

func (r *river) paintSamples(c canvas.Canvas) {
	const mostMarked = 12
	for _, s := range r.samples {
		ink, emphasised := r.emphasis(s.role)
		if !emphasised {
			ink = r.palette.muted
		}
		spot := r.turn(r.spot(s.node, s.role))
		c.Line(spot, r.turn(s.edge), canvas.Stroke{Color: ink, Width: 1.2})
		c.Disc(spot, 3, canvas.Style{Fill: ink})
	}
	for _, role := range []diagram.Role{diagram.Goal, diagram.DeadEnd, diagram.Highlighted, diagram.Start} {
		radius, marked := 5.5, r.having(role)
		if len(marked) > mostMarked {
			radius = min(max(0.45*r.pitch, 2), radius)
		}
		for _, node := range marked {
			c.Tooltip(func() string { return r.d.About(node) }, func() { r.paintMark(c, role, r.turn(r.spot(node, role)), radius) })
		}
	}
	for _, s := range r.samples {
		r.paintTintedCard(c, s.node, s.role, s.face, r.turn(s.at), r.palette.faint) // the band's colour may not be its own
		r.paintCardMarks(c, s.role, canvas.Around(r.turn(s.at), s.face.size))
	}
}

// paintAxis numbers the levels.
func (r *river) paintAxis(c canvas.Canvas) {
	const mostTicks = 12
	font := canvas.Font{Size: labelSize, Color: r.palette.muted, Align: canvas.Centre}
	line, y := canvas.Stroke{Color: r.palette.faint, Width: 1}, r.box.Max.Y-axisRoom+8
	farthest, _ := r.d.NodeChannels.Get(diagram.Distance, len(r.at)-1)
	c.Line(r.turn(r2.Vec{Y: y}), r.turn(r2.Vec{X: r.size.X, Y: y}), line)
	for distance := 0.0; distance <= farthest; distance += roundUp(farthest / mostTicks) {
		x := r.size.X * distance / max(farthest, 1)
		c.Line(r.turn(r2.Vec{X: x, Y: y}), r.turn(r2.Vec{X: x, Y: y + 4}), line)
		c.Text(r.turn(r2.Vec{X: x, Y: y + 16}), english.Number(int(distance)), font)
	}
	if r.d.Flow != diagram.Downwards {
		c.Text(r2.Vec{X: r.size.X / 2, Y: y + 34}, r.d.Axis, font)
	}
}

// roundUp returns the first of 1, 2, 5, 10, 20 and so on that is at least x.
func roundUp(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(max(x, 1))))
	steps := []float64{power, 2 * power, 5 * power, 10 * power}
	return steps[slices.IndexFunc(steps, func(step float64) bool { return step >= x })]
}
