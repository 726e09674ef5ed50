package canvas

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"github.com/rivo/uniseg"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/gonum/spatial/r2"
)

// FontFamily names fonts whose letters are exactly as wide as the embedded one's.
const FontFamily = "'Liberation Sans', Arial, Helvetica, sans-serif"

var embedded = map[bool]func() *font.Font{false: parsed(liberationsansregular.TTF), true: parsed(liberationsansbold.TTF)}

func parsed(data []byte) func() *font.Font {
	return sync.OnceValue(func() *font.Font {
		face, err := font.ParseTTF(bytes.NewReader(data))
		if err != nil {
			panic("the embedded font is damaged: " + err.Error())
		}
		return face.Font
	})
}

// A Ruler measures text. It consults no installed font, so a layout is the
// same on every machine, and allows generously for letters it does not know.
type Ruler struct{ faces map[bool]*font.Face }

func (r *Ruler) face(bold bool) *font.Face {
	if r.faces == nil {
		r.faces = map[bool]*font.Face{}
	}
	if r.faces[bold] == nil {
		r.faces[bold] = font.NewFace(embedded[bold]())
	}
	return r.faces[bold]
}

// Width returns the width of one line of text.
func (r *Ruler) Width(text string, f Font) float64 {
	face, ems := r.face(f.Bold), 0.0
	for _, c := range text {
		if glyph, ok := face.NominalGlyph(c); ok {
			ems += float64(face.HorizontalAdvance(glyph)) / float64(face.Upem())
		} else {
			ems += []float64{0, 0.9, 1.2}[min(uniseg.StringWidth(string(c)), 2)]
		}
	}
	return ems * f.Size
}

// Wrap breaks a text into lines no wider than width, at spaces where it can.
func (r *Ruler) Wrap(text string, f Font, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		begin, used := 0, 0.0
		for letters := uniseg.NewGraphemes(paragraph); letters.Next(); {
			at, end := letters.Positions()
			if used += r.Width(letters.Str(), f); used <= width || at == begin {
				continue
			}
			cut, resume := at, at
			if space := strings.LastIndexByte(paragraph[begin:end], ' '); space > 0 {
				cut, resume = begin+space, begin+space+1
			}
			lines, begin, used = append(lines, paragraph[begin:cut]), resume, r.Width(paragraph[resume:end], f)
		}
		lines = append(lines, paragraph[begin:])
	}
	return lines
}

// A typesetter shapes text with the embedded font, and with the machine's own
// fonts for scripts that it lacks.
type typesetter struct {
	Ruler
	bold      bool
	installed *fontscan.FontMap
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
}

// ResolveFace implements [shaping.Fontmap].
func (t *typesetter) ResolveFace(c rune) *font.Face {
	own := t.face(t.bold)
	if _, ok := own.NominalGlyph(c); ok || !unicode.IsGraphic(c) {
		return own
	}
	if t.installed == nil {
		t.installed = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		if dir, err := os.UserCacheDir(); err == nil {
			_ = t.installed.UseSystemFonts(filepath.Join(dir, "wend")) // without any, letters are reported as missing
		}
		t.installed.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	if face := t.installed.ResolveFace(c); face != nil {
		return face
	}
	return own
}

// shapedSize is the size at which text is shaped, large enough that rounding does not show.
const shapedSize = 1024

// shape returns a text's runs from left to right, and their total width.
func (t *typesetter) shape(text []rune, bold bool) (runs []shaping.Output, width fixed.Int26_6) {
	t.bold = bold
	whole := shaping.Input{Text: text, RunEnd: len(text), Direction: di.DirectionLTR, Size: fixed.I(shapedSize)}
	backwards := 0 // runs at the end that read from right to left
	for _, input := range t.segmenter.Split(whole, t) {
		run := t.shaper.Shape(input)
		if input.Direction != di.DirectionRTL {
			backwards = 0
		}
		runs, width = slices.Insert(runs, len(runs)-backwards, run), width+run.Advance
		if input.Direction == di.DirectionRTL {
			backwards++
		}
	}
	return runs, width
}

// Text implements [Canvas].
func (r *Raster) Text(at r2.Vec, text string, f Font) {
	if text == "" {
		return
	}
	letters := []rune(strings.ReplaceAll(text, "\t", " "))
	runs, width := r.setter.shape(letters, f.Bold)
	pixels := func(x fixed.Int26_6) float64 { return float64(x) / 64 / shapedSize * f.Size * r.scale }
	pen := r.pixel(r2.Vec{X: at.X, Y: at.Y + baseline*f.Size})
	pen.X -= float64(f.Align) * pixels(width)
	for _, run := range runs {
		for _, glyph := range run.Glyphs {
			shape, ok := run.Face.GlyphDataOutline(glyph.GlyphID)
			if glyph.GlyphID == 0 || !ok {
				r.Missing[letters[glyph.TextIndex()]] = true
			}
			origin := r2.Add(pen, r2.Vec{X: pixels(glyph.XOffset), Y: -pixels(glyph.YOffset)})
			r.fill(outlinesOf(shape, origin, f.Size*r.scale/float64(run.Face.Upem())), f.Color)
			pen.X += pixels(glyph.Advance)
		}
	}
}

func outlinesOf(glyph font.GlyphOutline, origin r2.Vec, scale float64) (outlines [][]r2.Vec) {
	for _, segment := range glyph.Segments {
		var points []r2.Vec
		for _, p := range segment.ArgsSlice() {
			points = append(points, r2.Add(origin, r2.Vec{X: scale * float64(p.X), Y: -scale * float64(p.Y)}))
		}
		if segment.Op == ot.SegmentOpMoveTo || outlines == nil {
			outlines = append(outlines, points)
			continue
		}
		outline := &outlines[len(outlines)-1]
		from := (*outline)[len(*outline)-1]
		if segment.Op == ot.SegmentOpQuadTo {
			points = Bend(from, points[0], points[1])[1:]
		}
		if segment.Op != ot.SegmentOpLineTo {
			points = Flatten(append([]r2.Vec{from}, points...), 6)[1:]
		}
		*outline = append(*outline, points...)
	}
	return outlines
}
