package canvas

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
)

// A typesetter shapes text with the embedded font, and with the machine's own
// fonts for scripts that it lacks.
type typesetter struct {
	Ruler
	vectorsOnly bool // the format holds no bitmaps
	missing     Missing
	library     *fontLibrary
	chosen      map[cluster][]*font.Face
	glyphs      map[glyphKey]glyph
	segmenter   shaping.Segmenter
	shaper      shaping.HarfbuzzShaper
}

// Missing returns the characters so far that could not be shown.
func (t *typesetter) Missing() Missing { return t.missing }

// shapedSize is the size at which text is shaped, large enough that rounding does not show.
const shapedSize = 1024

func ems(shaped fixed.Int26_6) float64 { return float64(shaped) / 64 / shapedSize }

// A run is shaped text of one font, script and level.
type run struct {
	shaping.Output
	level bidi.Level
}

// oneFace keeps go-text from choosing fonts, which it does for single characters and not for clusters.
type oneFace struct{ face *font.Face }

func (f oneFace) ResolveFace(rune) *font.Face { return f.face }

// shape returns a line's runs from left to right.
func (t *typesetter) shape(line string, bold bool) (runs []run) {
	text, faces := []rune(line), t.facesOf(line, bold)
	levels := levelsOf(text)
	whole := shaping.Input{Text: text, RunEnd: len(text), Size: fixed.I(shapedSize)}
	if isRightToLeft(line) {
		whole.Direction = di.DirectionRTL
	}
	for _, script := range t.segmenter.Split(whole, oneFace{t.face(bold)}) {
		for begin, end := script.RunStart, script.RunStart; begin < script.RunEnd; begin = end {
			for end < script.RunEnd && faces[end] == faces[begin] && levels[end] == levels[begin] {
				end++
			}
			part := script
			part.RunStart, part.RunEnd = begin, end
			if faces[begin] != nil { // or else the embedded font gives its box
				part.Face = faces[begin]
			}
			runs = append(runs, run{t.shaper.Shape(part), levels[begin]})
		}
	}
	reorder(runs)
	return runs
}

// oneLine turns whatever would end a line or a paragraph, or move to a tab stop, into a space.
func oneLine(text string) string {
	return strings.Map(func(c rune) rune {
		if c == '\t' || c == '\n' || unicode.In(c, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return c
	}, english.Visible(text))
}

// letters returns the glyphs of a line of text, in their places from left to right.
func (t *typesetter) letters(at r2.Vec, text string, f Font) (glyphs []glyph) {
	runs, width := t.shape(oneLine(text), f.Bold), 0.0
	for _, r := range runs {
		width += ems(r.Advance)
	}
	size := f.Size
	if strings.ContainsFunc(text, func(c rune) bool { return !t.has(c, f.Bold) }) {
		// The layout could only guess how wide such letters are, so they must keep to its room.
		if room := t.Width(text, f); room < width*size {
			size = room / width
		}
	}
	pen := r2.Vec{X: at.X - float64(f.Align)*width*size, Y: at.Y + baseline*size}
	for _, r := range runs {
		for _, g := range r.Glyphs {
			origin := r2.Add(pen, r2.Scale(size, r2.Vec{X: ems(g.XOffset), Y: -ems(g.YOffset)}))
			glyphs = append(glyphs, t.glyph(r.Face, g.GlyphID).placed(origin, size/float64(r.Face.Upem()), f.Color))
			pen.X += ems(g.Advance) * size
		}
	}
	return glyphs
}
