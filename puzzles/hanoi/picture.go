package hanoi

import (
	"math"
	"strconv"
	"strings"

	"example.com/wend/puzzles/picture"
)

// place puts a three-peg state in the Sierpinski triangle. The largest disk
// chooses one of three half-size triangles, the next disk one within that, and
// so on. Each is mirrored about its own corner's axis, so that the states where
// the larger disk can move lie side by side.
func (t *towers) place(s state) (x, y float64) {
	corners := [3][2]float64{{0, 0}, {-0.5, math.Sqrt(3) / 2}, {0.5, math.Sqrt(3) / 2}}
	for disk := t.disks - 1; disk >= 0; disk-- {
		peg := t.pegOf(s, disk)
		x, y = 2*x+corners[peg][0], 2*y+corners[peg][1]
		p, q := (peg+1)%3, (peg+2)%3
		corners[p], corners[q] = corners[q], corners[p]
	}
	return x, y
}

// mostNested is the most states of a game with more pegs that are clearer for being nested.
const mostNested = 256

// nest is place for more pegs. The largest disk's peg chooses a corner of a polygon, the next a
// corner of a smaller one there, and so on. Each is mirrored, which brings the free pegs of two neighbours together.
func (t *towers) nest(s state) (x, y float64) {
	const width = 1.9 // as a picture is wider than it is tall
	growth := 1.05 + 1/math.Sin(math.Pi/float64(t.pegs))
	first, way := 0, 1 // the corner of peg A, and the way round that the others follow
	for disk := t.disks - 1; disk >= 0; disk-- {
		corner := first + way*t.pegOf(s, disk)
		sin, cos := math.Sincos(math.Pi * float64(2*corner-1) / float64(t.pegs))
		x, y = growth*x+width*sin, growth*y-cos
		first, way = 2*corner-first, -way
	}
	return x, y
}

func (t *towers) picture(s state) picture.Picture {
	const narrowest, gap, base = 10.0, 2.0, 2.0
	thickness, growth := min(7, 48/float64(t.disks)), min(4.5, 24/float64(t.disks))
	slot := narrowest + growth*float64(t.disks-1) + gap
	floor := thickness*float64(t.disks) + 3
	p := picture.Picture{Width: slot * float64(t.pegs), Height: floor + base}
	p.Add(picture.Rect{Y: floor, Width: p.Width, Height: base, Radius: 1, Color: picture.Muted})
	for peg := range t.pegs {
		x := slot * (float64(peg) + 0.5)
		p.Add(picture.Rect{X: x - 0.75, Width: 1.5, Height: floor, Color: picture.Muted})
		for level, disk := range t.stack(s, peg) {
			width := narrowest + growth*float64(disk)
			p.Add(picture.Rect{
				X: x - width/2, Y: floor - thickness*float64(level+1),
				Width: width, Height: thickness * 0.9, Radius: thickness * 0.28, Color: picture.Piece(disk),
			})
		}
	}
	return p
}

// board numbers the disks, and letters the pegs.
func (t *towers) board(s state) picture.Picture {
	p := t.picture(s)
	size, drawn := p.Width/16, p.Shapes[1:] // after the base come each peg and its disks
	for peg := range t.pegs {
		x, stack := p.Width*(float64(peg)+0.5)/float64(t.pegs), t.stack(s, peg)
		p.Add(picture.Text{X: x, Y: p.Height + 0.8*size, Size: size, Text: string(letter(peg)), Color: picture.Muted})
		for level, disk := range stack {
			r := drawn[1+level].(picture.Rect)
			p.Add(picture.Text{X: x, Y: r.Y + r.Height/2, Size: 0.6 * r.Height, Text: strconv.Itoa(disk + 1), Bold: true, Color: picture.Paper})
		}
		drawn = drawn[1+len(stack):]
	}
	return p
}

func (t *towers) sketch(s state) picture.Sketch {
	var sketch picture.Sketch
	for level := t.disks - 1; level >= 0; level-- {
		for peg := range t.pegs {
			text, color, radius := "│", picture.Muted, 0
			if stack := t.stack(s, peg); level < len(stack) {
				radius = stack[level]
				text, color = strings.Repeat("▄", 2*radius+1), picture.Piece(radius)
			}
			margin := strings.Repeat(" ", t.disks-1-radius)
			sketch.Add(strings.Repeat(" ", min(peg, 1))+margin+text+margin, color)
		}
		sketch.Add("\n", picture.Ink)
	}
	for peg := range t.pegs {
		side := strings.Repeat("─", t.disks-1)
		sketch.Add(strings.Repeat(" ", min(peg, 1))+side+string(letter(peg))+side, picture.Muted)
	}
	return sketch
}

// stack returns the disks on a peg from the bottom up.
func (t *towers) stack(s state, peg int) []int {
	var disks []int
	for disk := t.disks - 1; disk >= 0; disk-- {
		if t.pegOf(s, disk) == peg {
			disks = append(disks, disk)
		}
	}
	return disks
}
