package canvas

import (
	"image"
	"image/color"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// ForPlot lets gonum/plot draw on a canvas of the given height. It serves bar
// charts: straight lines, polygons and level text, without transformations.
func ForPlot(c Canvas, height float64) vg.Canvas { return &plotCanvas{canvas: c, height: height} }

type plotCanvas struct {
	canvas Canvas
	height float64
	pen    Stroke
}

func (p *plotCanvas) point(at vg.Point) r2.Vec {
	return r2.Vec{X: float64(at.X), Y: p.height - float64(at.Y)}
}

func (p *plotCanvas) corners(path vg.Path) (corners []r2.Vec) {
	for _, step := range path {
		if step.Type != vg.CloseComp {
			corners = append(corners, p.point(step.Pos))
		}
	}
	return corners
}

func (p *plotCanvas) SetLineWidth(width vg.Length) { p.pen.Width = float64(width) }

func (p *plotCanvas) SetColor(c color.Color) {
	if p.pen.Color = (color.NRGBA{}); c != nil {
		p.pen.Color = color.NRGBAModel.Convert(c).(color.NRGBA)
	}
}

func (p *plotCanvas) Stroke(path vg.Path) {
	corners := p.corners(path)
	for i := 1; i < len(corners) && p.pen.Width > 0; i++ {
		p.canvas.Line(corners[i-1], corners[i], p.pen)
	}
}

func (p *plotCanvas) Fill(path vg.Path) { p.canvas.Polygon(p.corners(path), p.pen.Color) }

func (p *plotCanvas) FillString(face font.Face, at vg.Point, text string) {
	size := float64(face.Font.Size)
	p.canvas.Text(r2.Sub(p.point(at), r2.Vec{Y: baseline * size}), text, Font{Size: size, Color: p.pen.Color})
}

func (*plotCanvas) SetLineDash([]vg.Length, vg.Length)  {}
func (*plotCanvas) Rotate(float64)                      {}
func (*plotCanvas) Translate(vg.Point)                  {}
func (*plotCanvas) Scale(_, _ float64)                  {}
func (*plotCanvas) Push()                               {}
func (*plotCanvas) Pop()                                {}
func (*plotCanvas) DrawImage(vg.Rectangle, image.Image) {}
