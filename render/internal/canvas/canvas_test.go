package canvas

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"
)

var (
	red, blue, white = color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 255, A: 255}, color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	page             = r2.Vec{X: 100, Y: 100}
)

const markup = `<b>&"50%"_{x}</b>`

// sample has one of each shape, each in a place of its own.
func sample(c Canvas) {
	c.Box(r2.NewBox(10, 10, 30, 30), 4, Style{Fill: red})
	c.Disc(r2.Vec{X: 70, Y: 20}, 10, Style{Stroke: Stroke{Color: blue, Width: 4}})
	c.Line(r2.Vec{X: 10, Y: 40}, r2.Vec{X: 90, Y: 40}, Stroke{Color: blue, Width: 4})
	c.Curve(Bend(r2.Vec{X: 10, Y: 50}, r2.Vec{X: 30, Y: 70}, r2.Vec{X: 50, Y: 50}), Stroke{Color: red, Width: 4})
	c.Polygon([]r2.Vec{{X: 60, Y: 50}, {X: 90, Y: 50}, {X: 60, Y: 70}}, red)
	c.Tooltip(func() string { return markup }, func() { c.Text(r2.Vec{X: 50, Y: 85}, markup, Font{Size: 10, Color: blue, Align: Centre}) })
}

func TestARasterHasEachShapeInItsPlace(t *testing.T) {
	const scale = 2
	raster := NewRaster(page, 100*scale, 100*scale)
	raster.Box(r2.Box{Max: page}, 0, Style{Fill: white})
	sample(raster)
	for what, c := range map[string]struct {
		x, y int
		want color.NRGBA
	}{
		"the box": {20, 20, red}, "its rounded corner": {10, 10, white},
		"the ring": {80, 20, blue}, "its hole": {70, 20, white},
		"the line": {50, 40, blue}, "the curve": {30, 60, red}, "its control point": {30, 70, white},
		"the triangle": {65, 55, red}, "beyond its long side": {85, 68, white},
	} {
		if got := color.NRGBAModel.Convert(raster.Image.At(c.x*scale, c.y*scale)); got != c.want {
			t.Errorf("%s is %v, want %v", what, got, c.want)
		}
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	var out bytes.Buffer
	svg := NewSVG(&out, page, page, markup, "")
	sample(Transform(svg, 0.5, r2.Vec{X: 10}))
	var got struct {
		Title string `xml:"title"`
		Tip   string `xml:"g>title"`
		Text  struct {
			X       float64 `xml:"x,attr"`
			Content string  `xml:",chardata"`
		} `xml:"g>text"`
	}
	if err := svg.Close(); err != nil {
		t.Fatal(err)
	}
	if err := xml.Unmarshal(out.Bytes(), &got); err != nil || got.Title != markup || got.Tip != markup || got.Text.Content != markup || got.Text.X != 35 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTikZNamesItsColoursAndEscapesItsText(t *testing.T) {
	var out strings.Builder
	tikz := NewTikZ([]NamedColor{{"red", red}, {"blue", blue}, {"paper", white}})
	sample(tikz.Page(page, page, white))
	if err := tikz.Write(&out, "a title"); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`\begin{tikzpicture}`, `\definecolor`, `50\%`, `\&`, `\end{tikzpicture}`} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%s is missing from\n%s", want, &out)
		}
	}
}

func TestAPDFHasItsPages(t *testing.T) {
	var out bytes.Buffer
	pdf := NewPDF("a title", "")
	for range 3 {
		sample(pdf.Page(page, page, white))
	}
	if err := pdf.Write(&out); err != nil || !bytes.HasPrefix(out.Bytes(), []byte("%PDF-")) || !bytes.Contains(out.Bytes(), []byte("/Count 3")) {
		t.Errorf("got %.200q, %v", &out, err)
	}
}

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	const text = "the quick brown fox jumps over pneumonoultramicroscopicsilicovolcanoconiosis"
	var ruler Ruler
	font := Font{Size: 12}
	for width := 20.0; width < 500; width *= 1.5 {
		lines := ruler.Wrap(text, font, width)
		for _, line := range lines {
			if ruler.Width(line, font) > width {
				t.Errorf("%q is wider than %g", line, width)
			}
		}
		if got := strings.Join(lines, ""); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Errorf("at %g, the lines are %q", width, lines)
		}
	}
}

func TestABendIsItsParabola(t *testing.T) {
	for _, p := range Flatten(Bend(r2.Vec{X: -1, Y: 1}, r2.Vec{Y: -1}, r2.Vec{X: 1, Y: 1}), 10) {
		if math.Abs(p.Y-p.X*p.X) > 1e-12 {
			t.Errorf("%v is not on y = x²", p)
		}
	}
}
