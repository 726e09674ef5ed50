package canvas

import (
	"bytes"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/testenv"
)

const (
	bitmapFont  = "notocoloremoji" // Debian's fonts-noto-color-emoji
	outlineFont = "symbola"        // Debian's fonts-symbola

	family = "👨\u200d👩\u200d👧"
)

// only returns a library with some of the installed families.
func only(t *testing.T, families ...string) *fontLibrary {
	t.Helper()
	library := &fontLibrary{faces: map[fontscan.Location]*font.Face{}}
	all, _ := installedFonts()
	for _, name := range families {
		at := slices.IndexFunc(all, func(f fontscan.Footprint) bool { return f.Family == name })
		if at < 0 {
			testenv.Missing(t, "the font "+name+" is not installed")
		}
		library.fonts = append(library.fonts, all[at])
	}
	return library
}

func TestAnEmojiSequenceIsOnePicture(t *testing.T) {
	setter, f := typesetter{library: only(t, outlineFont, bitmapFont)}, Font{Size: 10}
	for text, want := range map[string]int{
		"✅": 1, family: 1, "👍🏽": 1, "☝🏽": 1, "🇳🇴": 1, "1\ufe0f\u20e3": 1, "♥\ufe0f": 1, hebrew("A ") + family: 1,
		"♥": 0, "1": 0, "✅\ufe0e": 0,
	} {
		bitmaps := 0
		for _, g := range setter.letters(r2.Vec{}, text, f) {
			if g.bitmap != nil {
				bitmaps++
			}
		}
		if bitmaps != want {
			t.Errorf("%+q has %d bitmaps, want %d", text, bitmaps, want)
		}
	}
	if missing := setter.Missing(); !reflect.DeepEqual(missing, Missing{}) {
		t.Errorf("%q are missing", missing.Characters)
	}
	if setter.Width(family, f) != setter.Width("✅", f) {
		t.Error("a sequence is measured as its parts")
	}
}

func TestWhatIsNotShownHasItsReason(t *testing.T) {
	for _, c := range []struct {
		fonts       []string
		vectorsOnly bool
		text        string
		lack        Lack
	}{
		{nil, false, "✅", NoFont},
		{nil, false, "♥\ufe0f", none},
		{[]string{bitmapFont}, true, family, OnlyBitmap},
		{[]string{bitmapFont}, false, "✅\u200d✅", NotJoined},
		{[]string{bitmapFont, outlineFont}, true, "✅", none},
		{[]string{outlineFont}, false, family, NotJoined},
	} {
		setter, f := typesetter{library: only(t, c.fonts...), vectorsOnly: c.vectorsOnly}, Font{Size: 10}
		glyphs := setter.letters(r2.Vec{}, c.text, f)
		var want Missing
		if c.lack != none {
			want.add(c.lack, c.text)
		}
		if got := setter.Missing(); !reflect.DeepEqual(got, want) {
			t.Errorf("with %v, got %q, want %q", c.fonts, got.Characters, want.Characters)
		}
		for _, g := range glyphs {
			for _, l := range g.layers {
				if right := Bounds(l.outlines...).Max.X; right > setter.Width(c.text, f) {
					t.Errorf("with %v, %+q reaches %g, beyond its room", c.fonts, c.text, right)
				}
			}
		}
	}
}

func TestABitmapEmojiKeepsItsColour(t *testing.T) {
	raster := NewRaster(page, 100, 100)
	raster.library = only(t, bitmapFont)
	raster.Text(r2.Vec{X: 50, Y: 50}, "🔴", Font{Size: 40, Color: blue, Align: Centre})
	if c := raster.Image.RGBAAt(50, 50); c.R < 200 || c.B > 100 {
		t.Errorf("the middle of a red disc is %v", c)
	}
}

func TestAPDFEmbedsEachBitmapOnceAndInOrder(t *testing.T) {
	library := only(t, bitmapFont)
	write := func() string {
		var out bytes.Buffer
		pdf := NewPDF("", "")
		pdf.library = library
		pdf.Page(page, page, white).Text(r2.Vec{Y: 50}, "✅🔴🚚📦🏁✅", Font{Size: 10, Color: blue})
		if err := pdf.Write(&out); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	first := write()
	if images := strings.Count(first, "/SMask"); images != 5 {
		t.Errorf("there are %d images", images)
	}
	for range 2 {
		if write() != first {
			t.Error("the same drawing gave other bytes")
		}
	}
}

func TestCOLRPaintsBecomeLayers(t *testing.T) {
	colored := *embedded[false]()
	colored.CPAL = font.CPAL{{{Red: 255, Alpha: 255}, {Blue: 255, Alpha: 255}}}
	face := font.NewFace(&colored)
	id, _ := face.NominalGlyph('l')
	bar, left := uint16(id), Bounds(outlinesOf(face, id)...).Min.X
	const opaque, textColor = 1 << 14, 0xffff
	gradient := tables.PaintLinearGradient{ColorLine: tables.ColorLine{ColorStops: []tables.ColorStop{{Alpha: opaque}, {PaletteIndex: 1, Alpha: opaque}}}}
	layers, ok := layersOf(face, tables.PaintComposite{
		CompositeMode: tables.CompositeSrcOver,
		BackdropPaint: tables.PaintColrLayersResolved{{GlyphID: bar, PaletteIndex: 1}, {GlyphID: bar, PaletteIndex: textColor}},
		SourcePaint:   tables.PaintTranslate{Dx: 100, Paint: tables.PaintGlyph{GlyphID: bar, Paint: gradient}},
	}, 0)
	var fills []color.NRGBA
	var lefts []float64
	for _, l := range (glyph{layers: layers}).placed(r2.Vec{}, 1, white).layers {
		fills, lefts = append(fills, l.fill), append(lefts, Bounds(l.outlines...).Min.X-left)
	}
	if !ok || !slices.Equal(fills, []color.NRGBA{blue, white, {R: 127, B: 127, A: 255}}) || !slices.Equal(lefts, []float64{0, 0, 100}) {
		t.Errorf("got %v at %v, %v", fills, lefts, ok)
	}
	if _, ok := layersOf(face, tables.PaintComposite{CompositeMode: tables.CompositeXor}, 0); ok {
		t.Error("a blend that cannot be drawn was accepted")
	}
}
