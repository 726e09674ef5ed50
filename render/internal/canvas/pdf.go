package canvas

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
)

// PointsPerPixel is the size of a pixel on paper, as browsers print it.
const PointsPerPixel = 0.75

// A PDF is a document of vector pages, held in memory until it is written.
type PDF struct {
	typesetter
	doc *fpdf.Fpdf
	// These are in force on the page, and are written only when they change.
	fill color.NRGBA
	pen  Stroke
	font Font

	bitmapWidths map[image.Image]int // as they are embedded
	widestBitmap int
}

// NewPDF begins a document with no pages.
func NewPDF(title, subject string) *PDF {
	doc := fpdf.New("P", "pt", "A4", "")
	doc.SetTitle("\xfe\xff"+string(utf16BE(title)), false) // fpdf's own conversion garbles emoji
	doc.SetSubject("\xfe\xff"+string(utf16BE(subject)), false)
	doc.SetProducer("wend", false)
	doc.SetLineCapStyle("round")
	doc.SetLineJoinStyle("round")
	// The same drawing must give the same bytes.
	doc.SetCatalogSort(true)
	doc.SetCreationDate(time.Unix(0, 0).UTC())
	doc.SetModificationDate(time.Unix(0, 0).UTC())
	return &PDF{doc: doc, bitmapWidths: map[image.Image]int{}}
}

// Page adds a page of a size in points, and returns a canvas for a drawing of
// another size, which is scaled to fit in its middle. The paper may be clear.
func (p *PDF) Page(drawing, points r2.Vec, paper color.NRGBA) Canvas {
	p.doc.AddPageFormat("P", fpdf.SizeType{Wd: points.X, Ht: points.Y})
	return onPaper(pdfPage{p}, drawing, points, paper)
}

// Write ends the document, and writes it.
func (p *PDF) Write(w io.Writer) error { return p.doc.Output(w) }

// A pdfPage draws on the last page of a document, in points.
type pdfPage struct{ *PDF }

// use puts a style in force, and returns how fpdf is to paint with it, or "" if it is unseen.
func (p pdfPage) use(style Style) (operation string) {
	if c := style.Fill; c.A > 0 {
		if c != p.fill {
			p.doc.SetFillColor(int(c.R), int(c.G), int(c.B))
			p.doc.SetTextColor(int(c.R), int(c.G), int(c.B))
		}
		p.fill, operation = c, "F"
	}
	if c := style.Color; style.Width > 0 {
		if c != p.pen.Color {
			p.doc.SetDrawColor(int(c.R), int(c.G), int(c.B))
		}
		if style.Width != p.pen.Width {
			p.doc.SetLineWidth(style.Width)
		}
		p.pen, operation = style.Stroke, operation+"D"
	}
	return operation
}

func (p pdfPage) Tooltip(_ func() string, draw func()) { draw() }

func (p pdfPage) Box(box r2.Box, radius float64, style Style) {
	size := box.Size()
	if operation := p.use(style); operation != "" && radius > 0 {
		p.doc.RoundedRect(box.Min.X, box.Min.Y, size.X, size.Y, min(radius, size.X/2, size.Y/2), "1234", operation)
	} else if operation != "" {
		p.doc.Rect(box.Min.X, box.Min.Y, size.X, size.Y, operation)
	}
}

func (p pdfPage) Disc(centre r2.Vec, radius float64, style Style) {
	if operation := p.use(style); operation != "" {
		p.doc.Circle(centre.X, centre.Y, radius, operation)
	}
}

func (p pdfPage) Line(from, to r2.Vec, stroke Stroke) {
	if p.use(Style{Stroke: stroke}) != "" {
		p.doc.Line(from.X, from.Y, to.X, to.Y)
	}
}

func (p pdfPage) Curve(points []r2.Vec, stroke Stroke) {
	if p.use(Style{Stroke: stroke}) == "" {
		return
	}
	p.doc.MoveTo(points[0].X, points[0].Y)
	for c := points[1:]; len(c) >= 3; c = c[3:] {
		p.doc.CurveBezierCubicTo(c[0].X, c[0].Y, c[1].X, c[1].Y, c[2].X, c[2].Y)
	}
	p.doc.DrawPath("D")
}

func (p pdfPage) Polygon(corners []r2.Vec, fill color.NRGBA) { p.fillWithin([][]r2.Vec{corners}, fill) }

func (p pdfPage) fillWithin(outlines [][]r2.Vec, fill color.NRGBA) {
	if len(outlines) == 0 || p.use(Style{Fill: fill}) == "" {
		return
	}
	for _, outline := range outlines {
		p.doc.MoveTo(outline[0].X, outline[0].Y)
		for _, corner := range outline[1:] {
			p.doc.LineTo(corner.X, corner.Y)
		}
	}
	p.doc.DrawPath("F")
}

// Text sets a line in the embedded font. If that lacks a letter, or the line needs shaping, which
// fpdf cannot do, it is drawn in outlines over unseen letters that a reader copies as the true text.
func (p pdfPage) Text(at r2.Vec, text string, f Font) {
	if f.Size <= 0 { // which fpdf takes for the size before
		return
	}
	if composed := norm.NFC.String(english.Visible(text)); p.isSimple(composed, f.Bold) {
		p.set(at, composed, f)
		return
	}
	for _, g := range p.letters(at, text, f) {
		p.drawGlyph(g)
	}
	const unseen, seen = 3, 0
	standIn := strings.Repeat("n", max(1, int(p.Width(text, f)/p.Width("n", f)+0.5)))
	p.doc.RawWriteStr(fmt.Sprintf("/Span <</ActualText <FEFF%X>>> BDC", utf16BE(text)))
	p.doc.SetTextRenderingMode(unseen)
	p.set(at, standIn, f)
	p.doc.SetTextRenderingMode(seen)
	p.doc.RawWriteStr("EMC")
}

// isSimple reports whether a text is just the embedded font's letters, one after another from left to right.
func (p pdfPage) isSimple(text string, bold bool) bool {
	return !strings.ContainsFunc(text, func(c rune) bool {
		return !p.has(c, bold) || c > 0xffff || unicode.In(c, unicode.M, unicode.C, unicode.Hebrew)
	})
}

func (p pdfPage) set(at r2.Vec, text string, f Font) {
	family, data := "LiberationSans", liberationsansregular.TTF
	if f.Bold {
		family, data = "LiberationSans-Bold", liberationsansbold.TTF
	}
	if f.Size != p.font.Size || f.Bold != p.font.Bold {
		if p.doc.GetFontDesc(family, "").Ascent == 0 {
			p.doc.AddUTF8FontFromBytes(family, "", bytes.Clone(data)) // fpdf writes to it
		}
		p.doc.SetFont(family, "", f.Size)
	}
	p.font = f
	p.use(Style{Fill: f.Color})
	p.doc.Text(at.X-float64(f.Align)*p.Width(text, f), at.Y+baseline*f.Size, text)
}

func utf16BE(text string) (encoded []byte) {
	for _, unit := range utf16.Encode([]rune(english.Visible(text))) {
		encoded = append(encoded, byte(unit>>8), byte(unit))
	}
	return encoded
}
