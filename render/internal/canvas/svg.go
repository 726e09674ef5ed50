package canvas

import (
	"bufio"
	"fmt"
	"image/color"
	"io"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
)

// An SVG streams shapes to a self-contained SVG document. It uses no style
// sheet, script, link or embedded font, since viewers differ over those.
type SVG struct {
	w *bufio.Writer // remembers its first error
	// Lines in a row with one stroke share a path, which is far smaller and faster to show.
	pen      Stroke
	segments int
	scratch  []byte
}

// NewSVG begins a document whose drawing has the given size, to be shown at another.
func NewSVG(w io.Writer, size, shown r2.Vec, title, description string) *SVG {
	s := &SVG{w: bufio.NewWriterSize(w, 64<<10)}
	s.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %s %s" role="img"`+
		` font-family="%s" stroke-linecap="round" stroke-linejoin="round">`+"\n",
		number(shown.X), number(shown.Y), number(size.X), number(size.Y), FontFamily)
	s.printf("<title>%s</title>\n<desc>%s</desc>\n", EscapeXML(title), EscapeXML(description))
	return s
}

// Close ends the document, and returns the first error in writing it.
func (s *SVG) Close() error {
	s.printf("</svg>\n")
	return s.w.Flush()
}

func (s *SVG) printf(format string, args ...any) {
	s.endPath()
	fmt.Fprintf(s.w, format, args...)
}

func (s *SVG) endPath() {
	if s.segments > 0 {
		s.segments = 0
		_, _ = s.w.WriteString("\"/>\n")
	}
}

// Box implements [Canvas].
func (s *SVG) Box(box r2.Box, radius float64, style Style) {
	rounding := ""
	if size := box.Size(); radius > 0 {
		rounding = ` rx="` + number(min(radius, size.X/2, size.Y/2)) + `"`
	}
	s.printf(`<rect x="%s" y="%s" width="%s" height="%s"%s%s/>`+"\n",
		number(box.Min.X), number(box.Min.Y), number(box.Size().X), number(box.Size().Y), rounding, style.attributes())
}

// Disc implements [Canvas].
func (s *SVG) Disc(centre r2.Vec, radius float64, style Style) {
	s.printf(`<circle cx="%s" cy="%s" r="%s"%s/>`+"\n", number(centre.X), number(centre.Y), number(radius), style.attributes())
}

// Line implements [Canvas].
func (s *SVG) Line(from, to r2.Vec, stroke Stroke) { s.extendPath(stroke, 'L', from, to) }

// Curve implements [Canvas].
func (s *SVG) Curve(points []r2.Vec, stroke Stroke) { s.extendPath(stroke, 'C', points...) }

func (s *SVG) extendPath(stroke Stroke, command byte, points ...r2.Vec) {
	const mostSegments = 2000 // XML parsers refuse very long attributes
	if s.segments == 0 || stroke != s.pen || s.segments == mostSegments {
		s.printf(`<path%s d="`, Style{Stroke: stroke}.attributes())
	}
	s.pen, s.segments, s.scratch = stroke, s.segments+1, s.scratch[:0]
	for i, p := range points {
		s.scratch = append(s.scratch, []byte{'M', command, ' '}[min(i, 2)])
		s.scratch = appendNumber(append(appendNumber(s.scratch, p.X), ' '), p.Y)
	}
	_, _ = s.w.Write(s.scratch)
}

// Polygon implements [Canvas].
func (s *SVG) Polygon(corners []r2.Vec, fill color.NRGBA) {
	points := make([]string, len(corners))
	for i, p := range corners {
		points[i] = number(p.X) + "," + number(p.Y)
	}
	s.printf(`<polygon points="%s"%s/>`+"\n", strings.Join(points, " "), Style{Fill: fill}.attributes())
}

// Text implements [Canvas].
func (s *SVG) Text(at r2.Vec, text string, font Font) {
	extra, anchor := "", font.Align
	if isRightToLeft(oneLine(text)) {
		extra, anchor = ` direction="rtl"`, Right-anchor // such a line starts at the right
	}
	extra += map[Align]string{Centre: ` text-anchor="middle"`, Right: ` text-anchor="end"`}[anchor]
	if font.Bold {
		extra += ` font-weight="bold"`
	}
	if strings.Join(strings.Fields(text), " ") != text {
		extra += ` xml:space="preserve"`
	}
	s.printf(`<text x="%s" y="%s" font-size="%s" fill="%s"%s>%s</text>`+"\n",
		number(at.X), number(at.Y+baseline*font.Size), number(font.Size), Hex(font.Color), extra, EscapeXML(text))
}

// Tooltip implements [Canvas].
func (s *SVG) Tooltip(text func() string, draw func()) {
	s.Group("<g><title>"+EscapeXML(text())+"</title>", draw)
}

// Group puts whatever draw draws in a group, which the given markup opens.
func (s *SVG) Group(opening string, draw func()) {
	s.printf("%s", opening)
	draw()
	s.printf("</g>\n")
}

func (style Style) attributes() string {
	attributes := ` fill="none"`
	if style.Fill.A > 0 {
		attributes = ` fill="` + Hex(style.Fill) + `"`
	}
	if style.Width > 0 {
		attributes += ` stroke="` + Hex(style.Color) + `" stroke-width="` + number(style.Width) + `"`
	}
	return attributes
}

// Hex writes an opaque colour as #rrggbb.
func Hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func number(x float64) string { return string(appendNumber(nil, x)) }

func appendNumber(dst []byte, x float64) []byte {
	return strconv.AppendFloat(dst, math.Round(x*100)/100+0, 'f', -1, 64)
}

var xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// EscapeXML makes a text safe as XML content.
func EscapeXML(text string) string {
	return xmlEscapes.Replace(english.Visible(text))
}
