package picture

import (
	"slices"
	"strconv"
	"testing"
)

func TestPiecesHaveColoursOfTheirOwn(t *testing.T) {
	seen := map[Color]bool{Ink: true, Paper: true, Muted: true, Faint: true, Accent: true}
	for n := range Pieces {
		if seen[Piece(n)] || Piece(n+Pieces) != Piece(n) || Piece(n-2*Pieces) != Piece(n) {
			t.Errorf("piece %d has colour %d, which is taken or does not come round again", n, Piece(n))
		}
		seen[Piece(n)] = true
	}
}

func TestNewGridNumbersCellsByRow(t *testing.T) {
	g := NewGrid(3, 2, func(cell int) Cell { return Cell{Text: strconv.Itoa(cell)} })
	if got := g.Sketch().String(); got != "0 1 2\n3 4 5" {
		t.Errorf("got %q", got)
	}
}

func TestSketchAlignsWideTextAndShowsEmptyCells(t *testing.T) {
	g := Grid{{{Text: "猫"}, {}}, {{Fill: Accent}, {Text: "é", Fill: Paper}, {Text: "x", Fill: Piece(1)}}}
	want := Sketch{{"猫", Ink}, {"  ·", Faint}, {"\n", Ink}, {" ■", Accent}, {"  é", Ink}, {"  x", Piece(1)}}
	if got := g.Sketch(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPictureHoldsItsCellsApartWithTheirTextLegible(t *testing.T) {
	p := Grid{{{Text: "a long word"}}, {{Text: "b", Fill: Accent}, {}, {Text: "c", Fill: Paper}}}.Picture()
	var cells []Rect
	texts := ""
	for _, shape := range p.Shapes {
		switch s := shape.(type) {
		case Rect:
			overlaps := func(r Rect) bool { return s.X < r.X+r.Width && s.Y < r.Y+r.Height }
			if s.X < 0 || s.Y < 0 || s.X+s.Width > p.Width || s.Y+s.Height > p.Height || slices.ContainsFunc(cells, overlaps) {
				t.Errorf("%+v lies outside the picture, or on another cell", s)
			}
			cells = append(cells, s)
		case Text:
			cell := cells[len(cells)-1]
			centred, fits := s.X == cell.X+cell.Width/2 && s.Y == cell.Y+cell.Height/2, 0.6*s.Size*float64(len(s.Text)) < cell.Width
			if !centred || !fits || (s.Color == Paper) != (cell.Color == Accent) {
				t.Errorf("%+v cannot be read on %+v", s, cell)
			}
			texts += s.Text
		}
	}
	if len(cells) != 4 || texts != "a long wordbc" {
		t.Errorf("got %d cells with the text %q", len(cells), texts)
	}
}
