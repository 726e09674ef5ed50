package canvas

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
)

// A typesetter shapes text with the embedded font, and with the machine's own
// fonts for scripts that it lacks.
type typesetter struct {
	Ruler
	bold      bool
	missing   charset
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

// letters returns the closed outlines of each glyph in a line of text.
func (t *typesetter) letters(at r2.Vec, text string, f Font) (glyphs [][][]r2.Vec) {
	if text == "" {
		return nil
	}
	letters := []rune(strings.ReplaceAll(english.Visible(text), "\t", " "))
	runs, width := t.shape(letters, f.Bold)
	length := func(x fixed.Int26_6) float64 { return float64(x) / 64 / shapedSize * f.Size }
	pen := r2.Vec{X: at.X - float64(f.Align)*length(width), Y: at.Y + baseline*f.Size}
	for _, run := range runs {
		for _, glyph := range run.Glyphs {
			face := run.Face
			shape, ok := face.GlyphDataOutline(glyph.GlyphID)
			if glyph.GlyphID == 0 || !ok {
				t.missing.add(letters[glyph.TextIndex()])
				face = t.face(f.Bold)
				shape, _ = face.GlyphDataOutline(0) // a box
			}
			origin := r2.Add(pen, r2.Vec{X: length(glyph.XOffset), Y: -length(glyph.YOffset)})
			if outlines := outlinesOf(shape, origin, f.Size/float64(face.Upem())); outlines != nil {
				glyphs = append(glyphs, outlines)
			}
			pen.X += length(glyph.Advance)
		}
	}
	return glyphs
}

// Missing returns the characters so far that no font could draw.
func (t *typesetter) Missing() string { return string(t.missing) }

// A charset holds characters in order, each once.
type charset []rune

func (s *charset) add(c rune) {
	if at, found := slices.BinarySearch(*s, c); !found {
		*s = slices.Insert(*s, at, c)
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
