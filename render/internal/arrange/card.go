package arrange

import (
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// A Detail is how much of each state is shown.
type Detail string

// The levels of detail, richest first.
const (
	Pictures Detail = "pictures"
	Labels   Detail = "labels"
	Dots     Detail = "dots"
)

// Sizes in pixels.
const (
	LabelSize   = 13
	lineSpacing = 1.25
	padding     = 7
)

// A Card is what a node's card shows, in a card of a given size.
type Card struct {
	picture.Picture
	Size r2.Vec
	// Tags holds where each tag lies from the card's centre, or zero if no spot has been chosen.
	Tags [len(tagRoles)]r2.Vec
	// overhang is how far its badge stands out to the left.
	overhang float64
	// cut says that the label is cut short.
	cut bool
}

func newCard(p picture.Picture) Card {
	const narrowest = 38
	return Card{Picture: p, Size: r2.Vec{X: max(p.Width+2*padding, narrowest), Y: p.Height + 2*padding}}
}

// withNote returns the card with lines of small print beneath it, in a card wide enough for them.
func (f Card) withNote(ruler *canvas.Ruler, note string, prominent bool) Card {
	p, width := f.Picture, f.Size.X
	p.Shapes = slices.Clip(p.Shapes)
	for i, line := range strings.FieldsFunc(note, func(r rune) bool { return r == '\n' }) {
		text := picture.Text{X: p.Width / 2, Size: LeastType, Text: line, Color: picture.Ink}
		if prominent {
			const narrowest = 58 // which keeps a badge clear of the edge that arrives
			width = max(width, narrowest)
			text.Size, text.Bold = 12.5, i == 0
			p.Height += 3
		}
		width = max(width, ruler.Width(line, canvas.Font{Size: text.Size, Bold: text.Bold})+2*padding)
		text.Y = p.Height + text.Size - 1
		p.Add(text)
		p.Height += text.Size + 2
	}
	const forTag = 6
	return Card{Picture: p, Size: r2.Vec{X: width, Y: newCard(p).Size.Y + forTag}, cut: f.cut}
}

// Portrait returns the card of a node that is shown by itself.
func Portrait(ruler *canvas.Ruler, d *diagram.Diagram, node int) Card {
	if p := d.Picture(node); len(p.Shapes) > 0 {
		return newCard(p)
	}
	return labelCard(ruler, d.Text(node), usualColumn)
}

// LabelCard returns the card of a text.
func LabelCard(text string) Card { return labelCard(new(canvas.Ruler), text, usualColumn) }

func labelCard(ruler *canvas.Ruler, label string, c textColumn) Card {
	const slack = 1.03 // a viewer's font may be a little wider
	var p picture.Picture
	font := canvas.Font{Size: LabelSize}
	lines, cut := c.set(ruler, label, font)
	for _, line := range lines {
		p.Width = max(p.Width, slack*ruler.Width(line, font))
	}
	for _, line := range lines {
		p.Add(picture.Text{X: p.Width / 2, Y: p.Height + LabelSize/2, Size: LabelSize, Text: line})
		p.Height += LabelSize * lineSpacing
	}
	p.Height -= LabelSize * (lineSpacing - 1)
	f := newCard(p)
	f.cut = cut
	return f
}

// The type of a badge, and its place.
var (
	BadgeFont   = canvas.Font{Size: LeastType, Bold: true, Align: canvas.Centre}
	BadgeOffset = r2.Vec{X: 3, Y: 1} // from the card's corner
)

const badgeHeight = 18

// BadgeBox returns the plate of a badge, which grows leftwards from a point.
func BadgeBox(ruler *canvas.Ruler, text string, at r2.Vec) r2.Box {
	width := max(badgeHeight, ruler.Width(text, BadgeFont)+8)
	return canvas.Around(r2.Sub(at, r2.Vec{X: (width - badgeHeight) / 2}), r2.Vec{X: width, Y: badgeHeight})
}
