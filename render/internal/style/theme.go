// Package style chooses the colours of a diagram, so that pictures, exports and the explorer agree.
package style

import (
	"cmp"
	"image/color"
	"math"
	"strconv"

	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// A Theme is a set of colours.
type Theme string

// The themes.
const (
	Light Theme = "light"
	Dark  Theme = "dark"
	Print Theme = "print" // greys only
)

// A Palette gives each meaning its colour. The marks are from Okabe and Ito's
// set for colour-blind readers, most hues from Paul Tol's, and the ramp changes steadily in lightness.
// Colour is never the only sign of a start, a goal or the solution.
type Palette struct {
	Paper, Ink, Muted, Faint, Edge  color.NRGBA
	Start, Goal, Solution           color.NRGBA
	Plain, Lost, DeadEnd, Highlight color.NRGBA
	ramp, values                    []color.NRGBA
	pieces, hues                    []color.NRGBA
	tint                            float64 // how strongly a card takes its colour
}

var palettes = map[Theme]*Palette{
	Light: {
		Paper: rgb(0xffffff), Ink: rgb(0x1f2937), Muted: rgb(0x667085), Faint: rgb(0xc8cfd9), Edge: rgb(0xa3adbb),
		Start: rgb(0x00855f), Goal: rgb(0xe69f00), Solution: rgb(0xd55e00),
		Plain: rgb(0x0072b2), Lost: rgb(0xb9c0ca), DeadEnd: rgb(0x4b5563), Highlight: rgb(0xe0218a),
		ramp:   rgbs(0x46237a, 0x3b528b, 0x2c7a9e, 0x21a099, 0x4dbf7d, 0x9ccf45),
		pieces: rgbs(0x0072b2, 0xc98500, 0x00855f, 0xb85c94, 0x3b9ad1, 0x6b4fa1, 0x7d7420),
		hues:   rgbs(0x0072b2, 0xcc6677, 0x44aa99, 0x999933, 0x8a4fc0, 0x66bbee, 0x882255, 0xd9c25c, 0x332288),
		values: rgbs(0xb8478c, 0x9aa3b0, 0x0072b2),
		tint:   0.13,
	},
	Dark: {
		Paper: rgb(0x12161d), Ink: rgb(0xe8ecf2), Muted: rgb(0x9aa5b5), Faint: rgb(0x414b5a), Edge: rgb(0x4b5667),
		Start: rgb(0x2fd0a0), Goal: rgb(0xf5c542), Solution: rgb(0xff8438),
		Plain: rgb(0x56b4e9), Lost: rgb(0x6f7b8e), DeadEnd: rgb(0xb9c2cf), Highlight: rgb(0xff6ec0),
		ramp:   rgbs(0x8a63d2, 0x5f7fe0, 0x3aa5d6, 0x2cc4b8, 0x6fdc8c, 0xd4ec5a),
		pieces: rgbs(0x56b4e9, 0xf0b232, 0x2fd0a0, 0xe597c3, 0xa5d8f7, 0xb49cf0, 0xe6dd62),
		hues:   rgbs(0x56b4e9, 0xee8a9b, 0x5cc9b6, 0xbcbc4a, 0xb48aea, 0xbfe4fa, 0xd0508f, 0xf0e0a0, 0x6d6fe8),
		values: rgbs(0xe87fbd, 0x7c8798, 0x56b4e9),
		tint:   0.2,
	},
	Print: {
		Paper: rgb(0xffffff), Ink: rgb(0x000000), Muted: rgb(0x555555), Faint: rgb(0xd4d4d4), Edge: rgb(0xa6a6a6),
		Start: rgb(0x000000), Goal: rgb(0x000000), Solution: rgb(0x000000),
		Plain: rgb(0x444444), Lost: rgb(0xc8c8c8), DeadEnd: rgb(0x888888), Highlight: rgb(0x000000),
		ramp:   rgbs(0x000000, 0xc4c4c4),
		pieces: rgbs(0x333333, 0x777777, 0x4a4a4a, 0x848484, 0x5c5c5c, 0x3d3d3d, 0x6b6b6b),
		hues:   rgbs(0x111111, 0xa0a0a0, 0x585858, 0x7c7c7c, 0x343434, 0xb4b4b4, 0x464646, 0x8e8e8e, 0x6a6a6a),
		values: rgbs(0xcccccc, 0x111111),
		tint:   0.2,
	},
}

// Check reports a theme that is not valid. The empty one is Light.
func (t Theme) Check() error {
	return suggest.Check("theme", cmp.Or(t, Light), []Theme{Light, Dark, Print})
}

// Palette returns a valid theme's colours.
func (t Theme) Palette() *Palette { return palettes[cmp.Or(t, Light)] }

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func rgbs(hexes ...uint32) []color.NRGBA {
	colors := make([]color.NRGBA, len(hexes))
	for i, hex := range hexes {
		colors[i] = rgb(hex)
	}
	return colors
}

// Mix returns the colour a part of the way from a to b. Pictures use only
// opaque colours, which every viewer paints alike.
func Mix(a, b color.NRGBA, part float64) color.NRGBA {
	between := func(x, y uint8) uint8 { return uint8(math.Round(float64(x) + part*(float64(y)-float64(x)))) }
	return color.NRGBA{R: between(a.R, b.R), G: between(a.G, b.G), B: between(a.B, b.B), A: 0xff}
}

// Shade returns the colour a part of the way along a ramp. It has few enough
// steps that long runs of lines share a colour.
func Shade(ramp []color.NRGBA, part float64) color.NRGBA {
	const steps = 48
	along := math.Round(part*steps) / steps * float64(len(ramp)-1)
	stop := min(int(along), len(ramp)-2)
	return Mix(ramp[stop], ramp[stop+1], along-float64(stop))
}

// Color returns the colour of a role in a picture.
func (p *Palette) Color(c picture.Color) color.NRGBA {
	roles := [...]color.NRGBA{picture.Ink: p.Ink, picture.Paper: p.Paper, picture.Muted: p.Muted, picture.Faint: p.Faint, picture.Accent: p.Solution}
	if int(c) < len(roles) {
		return roles[c]
	}
	return p.pieces[int(c-picture.Piece(0))%len(p.pieces)]
}

// Tone returns the colour of a diagram's tone.
func (p *Palette) Tone(t diagram.Tone) color.NRGBA {
	if t >= diagram.Hue(0) {
		return p.hues[t-diagram.Hue(0)]
	}
	return [...]color.NRGBA{diagram.Plain: p.Plain, diagram.Pale: Mix(p.Paper, p.Plain, 0.6), diagram.Grey: p.Lost, diagram.Heavy: p.DeadEnd}[t]
}

// WritingOn returns the colour for text on a filled shape.
func (p *Palette) WritingOn(fill color.NRGBA) color.NRGBA {
	if 3*int(fill.R)+6*int(fill.G)+int(fill.B) > 1500 {
		return rgb(0x12161d)
	}
	return rgb(0xffffff)
}

// Named lists the colours by what they mean, with the paper first.
func (p *Palette) Named() (colors []canvas.NamedColor) {
	colors = []canvas.NamedColor{
		{Name: "paper", NRGBA: p.Paper}, {Name: "ink", NRGBA: p.Ink}, {Name: "start", NRGBA: p.Start}, {Name: "goal", NRGBA: p.Goal},
		{Name: "solution", NRGBA: p.Solution}, {Name: "plain", NRGBA: p.Plain}, {Name: "edge", NRGBA: p.Edge},
		{Name: "muted", NRGBA: p.Muted}, {Name: "faint", NRGBA: p.Faint}, {Name: "lost", NRGBA: p.Lost}, {Name: "deadEnd", NRGBA: p.DeadEnd},
	}
	for i, piece := range p.pieces {
		colors = append(colors, canvas.NamedColor{Name: "piece" + strconv.Itoa(i+1), NRGBA: piece})
	}
	return colors
}
