package arrange

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// A Sample is a landmark's card, on one side of the bands.
type Sample struct {
	Node int
	Role diagram.Role
	Card Card
	At   r2.Vec
	// Edge is where its line arrives.
	Edge r2.Vec
}

// The room round the bands.
const (
	bankGap  = 26 // between the bands and the cards
	overhang = 30 // of the cards, at each end
	AxisRoom = 46
)

// placeSamples lines the landmarks up along the nearer bank, or the other, as long as there is room.
func (r *Sankey) placeSamples() {
	const gap = 14
	var ruler canvas.Ruler
	var banks [2][]Sample
	var used [2]float64
	for _, landmark := range r.d.Landmarks {
		f := Portrait(&ruler, r.d, landmark.Node).withNote(&ruler, landmark.Caption, false)
		if landmark.Role.Is(diagram.Start | diagram.Goal) {
			f.Size.Y += tagRoom
		}
		length, bank := r.Turn(f.Size).X+gap, 0
		if offset := r.Spot(landmark.Node, landmark.Role).Y/r.Size.Y - 0.5; offset > 0.05 || offset > -0.05 && used[1] < used[0] {
			bank = 1
		}
		if used[bank]+length > r.Size.X {
			bank = 1 - bank
		}
		if used[bank]+length <= r.Size.X {
			banks[bank], used[bank] = append(banks[bank], Sample{Node: landmark.Node, Role: landmark.Role, Card: f}), used[bank]+length
		}
	}
	r.Box = r2.Box{Min: r2.Vec{X: -overhang}, Max: r2.Add(r.Size, r2.Vec{X: overhang})}
	for bank, samples := range banks {
		slices.SortStableFunc(samples, func(a, b Sample) int { return cmp.Compare(r.At[a.Node].X, r.At[b.Node].X) })
		// Two posts that cannot be moved keep the row within the picture.
		wanted, weights, spacings, last := []float64{-overhang - gap}, []float64{1e9}, []float64{}, 0.0
		for _, s := range samples {
			half := r.Turn(s.Card.Size).X / 2
			wanted, weights, spacings, last = append(wanted, r.At[s.Node].X), append(weights, 1), append(spacings, last+gap+half), half
		}
		places := layout.Queue(append(wanted, r.Size.X+overhang+gap), append(weights, 1e9), append(spacings, last+gap))
		way, shore := float64(2*bank-1), float64(bank)*r.Size.Y
		for i, s := range samples {
			size := r.Turn(s.Card.Size)
			s.Edge = r2.Vec{X: places[i+1], Y: shore + way*bankGap}
			s.At = r2.Add(s.Edge, r2.Vec{Y: way * size.Y / 2})
			r.Box = r.Box.Union(canvas.Around(s.At, r2.Add(size, r2.Vec{Y: 2 * tagRoom})))
			r.Samples = append(r.Samples, s)
		}
	}
	r.Box.Max.Y += AxisRoom
}

// Spot returns where to mark a node: a dead end on the bank, and anything else in midstream.
func (r *Sankey) Spot(node int, role diagram.Role) r2.Vec {
	if role.Is(diagram.DeadEnd) && !role.Is(diagram.Start|diagram.Goal|diagram.Highlighted) {
		return r2.Add(r.At[node], r2.Vec{Y: r.Thickness(r.States[node]) / 2})
	}
	return r.At[node]
}
