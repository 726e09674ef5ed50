// Package picture describes what a state looks like, as plain data: a [Picture]
// for diagrams and a [Sketch] for the terminal. Colours are roles, which each
// theme fills in its own way.
package picture

// A Picture is a small drawing. Its origin is the top left corner, and a unit
// is one pixel at natural size, at which 11 is the smallest comfortable text.
type Picture struct {
	Width, Height float64
	Shapes        []Shape
}

// Add draws shapes over those already there.
func (p *Picture) Add(shapes ...Shape) { p.Shapes = append(p.Shapes, shapes...) }

// A Shape is a [Rect], [Disc], [Line] or [Text].
type Shape interface{ shape() }

// A Rect is a filled rectangle, with corners rounded by Radius.
type Rect struct {
	X, Y, Width, Height, Radius float64
	Color                       Color
}

// A Disc is a filled circle or, if Ring is not zero, an outline that thick.
type Disc struct {
	X, Y, Radius, Ring float64
	Color              Color
}

// A Line is a stroke with round ends, or with an arrowhead at the second.
type Line struct {
	X1, Y1, X2, Y2, Width float64
	Arrow                 bool
	Color                 Color
}

// A Text is one line of writing, centred on its position.
type Text struct {
	X, Y, Size float64
	Text       string
	Bold       bool
	Color      Color
}

func (Rect) shape() {}
func (Disc) shape() {}
func (Line) shape() {}
func (Text) shape() {}

// A Color is the part that a shape plays in a picture.
type Color uint8

// The colours that every theme defines.
const (
	Ink    Color = iota // text and playing pieces
	Paper               // the background, and text on Ink, Accent or a Piece
	Muted               // fixtures, such as pegs and walls
	Faint               // empty places
	Accent              // what the last move changed, or the piece that matters

	firstPiece
)

// Pieces is the number of different colours that [Piece] gives.
const Pieces = 7

// Piece returns the colour that tells piece n from its neighbours.
func Piece(n int) Color { return firstPiece + Color((n%Pieces+Pieces)%Pieces) }
