package canvas

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
	"example.com/wend/render/internal/tex"
)

// A TikZ is a picture for LaTeX. It is held until it is written, since its
// colours and styles stand at its head, where a person can edit them.
type TikZ struct {
	typesetter
	sheet styleSheet
	body  bytes.Buffer
	size  r2.Vec
	// Outlined lists the texts that pdflatex could not set, which are drawn as shapes.
	Outlined []string
	// Words is about how much of TeX's memory the picture will take.
	Words int
}

// NewTikZ begins a picture whose colours are given, where they can be, as these or their tints with the first.
func NewTikZ(colors []NamedColor) *TikZ {
	return &TikZ{typesetter: typesetter{vectorsOnly: true}, sheet: newStyleSheet(colors)}
}

// Page is [PDF.Page] for the picture's one page.
func (t *TikZ) Page(drawing, points r2.Vec, paper color.NRGBA) Canvas {
	t.size = points
	return onPaper(tikzPage{t}, drawing, points, paper)
}

const tikzTemplate = `%% %s
%% To \input after \usepackage{tikz}. It shrinks to fit the page; for another size, set \wendscale below.
\begingroup` + tex.Setup + `%%
\def\wendfont{\normalfont\sffamily\fontsize{10}{10}\selectfont\frenchspacing\spaceskip=2.4pt\relax}%%
\pgfmathsetmacro{\wendscale}{min(1, \linewidth/%[2]sbp - 0.0001, 0.8*\textheight/%[3]sbp)}%%
%[4]s\noindent\begin{tikzpicture}[x=1bp, y=-1bp, line cap=round, line join=round,
  every node/.style={inner sep=0, outer sep=0, font=\wendfont},
%[5]s]
\useasboundingbox (0,0) rectangle (\wendscale*%[2]s,\wendscale*%[3]s);
\begin{scope}[transform canvas={scale=\wendscale}]
%[6]s\end{scope}
\end{tikzpicture}%%
\endgroup
`

// Write writes the picture, under a comment.
func (t *TikZ) Write(w io.Writer, title string) error {
	_, err := fmt.Fprintf(w, tikzTemplate, comment(title), number(t.size.X), number(t.size.Y), &t.sheet.colorLines, &t.sheet.styleLines, &t.body)
	return err
}

// comment makes a text fit to follow a per cent sign.
func comment(text string) string { return english.Printable(english.Shorten(english.OneLine(text))) }

// A tikzPage draws in points.
type tikzPage struct{ *TikZ }

// path writes a path of so many pieces, unless it would be unseen.
func (t tikzPage) path(style Style, pieces int, path string) {
	if style.Fill.A > 0 || style.Width > 0 {
		t.pathWith(t.sheet.shape(style), pieces, path)
	}
}

func (t tikzPage) pathWith(options string, pieces int, path string) {
	const wordsInPath, wordsInPiece = 45, 12
	t.Words += wordsInPath + wordsInPiece*pieces
	fmt.Fprintf(&t.body, "\\path[%s] %s;\n", options, path)
}

func coordinate(p r2.Vec) string { return "(" + number(p.X) + "," + number(p.Y) + ")" }

func (t tikzPage) Tooltip(text func() string, draw func()) {
	fmt.Fprintf(&t.body, "%% %s\n", comment(strings.ReplaceAll(text(), "\n", "; ")))
	draw()
}

func (t tikzPage) Box(box r2.Box, radius float64, style Style) {
	path := coordinate(box.Min) + " rectangle " + coordinate(box.Max)
	if radius = min(radius, box.Size().X/2, box.Size().Y/2); radius > 0 {
		path = "[rounded corners=" + number(radius) + "bp] " + path
	}
	t.path(style, 8, path)
}

func (t tikzPage) Disc(centre r2.Vec, radius float64, style Style) {
	t.path(style, 8, coordinate(centre)+" circle[radius="+number(radius)+"]")
}

func (t tikzPage) Line(from, to r2.Vec, stroke Stroke) {
	t.path(Style{Stroke: stroke}, 1, coordinate(from)+" -- "+coordinate(to))
}

func (t tikzPage) Curve(points []r2.Vec, stroke Stroke) {
	path := coordinate(points[0])
	for c := points[1:]; len(c) >= 3; c = c[3:] {
		path += "\n  .. controls " + coordinate(c[0]) + " and " + coordinate(c[1]) + " .. " + coordinate(c[2])
	}
	t.path(Style{Stroke: stroke}, len(points), strings.Replace(path, "\n ", "", 1))
}

func (t tikzPage) Polygon(corners []r2.Vec, fill color.NRGBA) {
	t.path(Style{Fill: fill}, len(corners), loopsOf([][]r2.Vec{corners}))
}

func loopsOf(outlines [][]r2.Vec) string {
	var loops []string
	for _, outline := range outlines {
		var loop strings.Builder
		for _, corner := range outline {
			loop.WriteString(coordinate(corner) + " -- ")
		}
		loops = append(loops, loop.String()+"cycle")
	}
	return strings.Join(loops, "\n  ")
}

// fillLayer gives an emoji's colours in place, so that editing the picture's own leaves them alone.
func (t tikzPage) fillLayer(l layer) {
	corners := len(slices.Concat(l.outlines...))
	if corners == 0 || l.fill.A == 0 {
		return
	}
	options := fmt.Sprintf("fill={rgb,255:red,%d;green,%d;blue,%d}", l.fill.R, l.fill.G, l.fill.B)
	if l.inTextColor {
		options = t.sheet.shape(Style{Fill: l.fill})
	}
	if l.fill.A < 255 {
		options += ", fill opacity=" + number(float64(l.fill.A)/255)
	}
	t.pathWith(options, corners, loopsOf(l.outlines))
}

func (t tikzPage) Text(at r2.Vec, text string, f Font) {
	const longestLine, wordsInNode = 1200, 200 // a longer line could pass TeX's greatest length
	if latex, ok := tex.Escape(english.Visible(text)); ok && len(text) <= longestLine {
		t.Words += wordsInNode + len(text)
		fmt.Fprintf(&t.body, "\\node[%s] at %s {%s};\n", t.sheet.text(f), coordinate(r2.Add(at, r2.Vec{Y: baseline * f.Size})), latex)
		return
	}
	t.Outlined = append(t.Outlined, text)
	fmt.Fprintf(&t.body, "%% the letters of: %s\n", comment(text))
	for _, g := range t.letters(at, text, f) {
		for _, l := range g.layers {
			t.fillLayer(l)
		}
	}
}
