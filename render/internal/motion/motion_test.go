package motion

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles/picture"
)

// grid draws rows as a script would. A capital is its small letter in another colour.
func grid(rows string) picture.Picture {
	var g picture.Grid
	for row := range strings.SplitSeq(rows, "/") {
		var cells []picture.Cell
		for _, c := range row {
			cell, special := map[rune]picture.Cell{'.': {}, '#': {Fill: picture.Muted}, 'o': {Fill: picture.Piece(0)}}[c]
			if !special {
				cell = picture.Cell{Text: strings.ToLower(string(c)), Fill: picture.Piece(int(c))}
			}
			cells = append(cells, cell)
		}
		g = append(g, cells)
	}
	return g.Picture()
}

// journeys lists the cells that each sliding square passes at the start, halfway and at the end.
func journeys(m Move) string {
	const pitch = 22
	var list []string
	for i, shape := range m.At(0) {
		if _, isSquare := shape.(picture.Rect); isSquare && shape != m.At(1)[i] {
			var stops []string
			for _, part := range []float64{0, 0.5, 1} {
				r := m.At(part)[i].(picture.Rect)
				stops = append(stops, fmt.Sprintf("%g,%g", r.X/pitch, r.Y/pitch))
			}
			list = append(list, strings.Join(stops, " "))
		}
	}
	return strings.Join(list, "; ")
}

func TestWhatSlides(t *testing.T) {
	for _, test := range []struct{ name, boards, want string }{
		{"a tile", "ab. a.b", "1,0 1.5,0 2,0"},
		{"a swap", "ab ba", "0,0 0.5,0 1,0; 1,0 0.5,0 0,0"},
		{"like pieces keep their order", "oo... ...oo", "0,0 1.5,0 3,0; 1,0 2.5,0 4,0"},
		{"a jump", "oo. ..o", "0,0 1,0 2,0"},
		{"a box pushed home", "pb. .pB", "0,0 0.5,0 1,0; 1,0 1.5,0 2,0"},
		{"round a wall", "a#/.. .#/.a", "0,0 0,1 1,1"},
		{"across open floor", "a./.. ../.a", "0,0 0.5,0.5 1,1"},
		{"a piece that is put down", "a. ab", ""},
		{"a piece that changes where it is", "a. b.", ""},
		{"lamps, which once look like a move", "o./.. .o/.. o./o.", ""},
	} {
		var pictures []picture.Picture
		for rows := range strings.FieldsSeq(test.boards) {
			pictures = append(pictures, grid(rows))
		}
		m := Between(pictures)[0]
		if got := journeys(m); got != test.want || m.Slides() != (got != "") {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestARingIsLiftedOffItsPost(t *testing.T) {
	on := func(x float64) picture.Picture {
		return picture.Picture{Shapes: []picture.Shape{
			picture.Rect{X: 9, Width: 2, Height: 20}, picture.Rect{X: 49, Width: 2, Height: 20}, picture.Rect{X: x, Y: 16, Width: 20, Height: 4},
		}}
	}
	m := Between([]picture.Picture{on(0), on(40)})[0]
	if got, want := m.At(0.5)[2], (picture.Rect{X: 20, Y: -5, Width: 20, Height: 4}); got != want || m.Rise != 5 {
		t.Errorf("halfway it is %v, and rises %v", got, m.Rise)
	}
}

func TestABarStretchesBeneathItsLabel(t *testing.T) {
	filled := func(level float64) picture.Picture {
		return picture.Picture{Shapes: []picture.Shape{picture.Rect{Y: 10 - level, Width: 5, Height: level}, picture.Text{X: 2, Y: 9, Text: "jug"}}}
	}
	if got := Between([]picture.Picture{filled(0), filled(8)})[0].At(0.25); !slices.Equal(got, filled(2).Shapes) {
		t.Errorf("got %v", got)
	}
}
