package canvas

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/vector"
	"gonum.org/v1/gonum/spatial/r2"
)

// A Raster draws shapes into pixels. Boxes, discs and lines are shaded from
// each pixel's distance to their edge, which costs nothing to set up and so
// stays fast for a million tiny shapes.
type Raster struct {
	Image *image.RGBA
	typesetter

	scale    float64
	offset   r2.Vec
	outlines vector.Rasterizer
}

// NewRaster returns a clear image of the given size, with a drawing of another
// size scaled to fit in its middle.
func NewRaster(drawing r2.Vec, width, height int) *Raster {
	r := &Raster{Image: image.NewRGBA(image.Rect(0, 0, width, height))}
	r.scale, r.offset = fit(drawing, r2.Vec{X: float64(width), Y: float64(height)})
	return r
}

func (r *Raster) pixel(p r2.Vec) r2.Vec { return r2.Add(r2.Scale(r.scale, p), r.offset) }

// Covering returns the pixels that a box in the drawing can shade.
func (r *Raster) Covering(box r2.Box) image.Rectangle {
	return r.clip(r2.Box{Min: r.pixel(box.Min), Max: r.pixel(box.Max)})
}

// Within keeps whatever draw draws to an area of the image.
func (r *Raster) Within(area image.Rectangle, draw func()) {
	whole := r.Image
	r.Image = whole.SubImage(area).(*image.RGBA)
	draw()
	r.Image = whole
}

// Tooltip implements [Canvas]. Pixels have no tooltips.
func (r *Raster) Tooltip(_ func() string, draw func()) { draw() }

// Disc implements [Canvas].
func (r *Raster) Disc(centre r2.Vec, radius float64, style Style) {
	r.Box(Around(centre, r2.Vec{X: 2 * radius, Y: 2 * radius}), radius, style)
}

// Box implements [Canvas].
func (r *Raster) Box(box r2.Box, radius float64, style Style) {
	centre, half := r.pixel(box.Center()), r2.Scale(r.scale/2, box.Size())
	radius = min(radius*r.scale, half.X, half.Y)
	pen := style.Width * r.scale / 2
	ink := min(1, 2*half.X) * min(1, 2*half.Y) // a shape smaller than a pixel is fainter
	area := r.clip(Around(centre, r2.Vec{X: 2 * (half.X + pen), Y: 2 * (half.Y + pen)}))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dy := math.Abs(float64(y)+0.5-centre.Y) - half.Y + radius
		for x := area.Min.X; x < area.Max.X; x++ {
			dx := math.Abs(float64(x)+0.5-centre.X) - half.X + radius
			outside := max(dx, dy) - radius
			if dx > 0 && dy > 0 {
				outside = math.Sqrt(dx*dx+dy*dy) - radius
			}
			r.blend(x, y, style.Fill, min(ink, 0.5-outside))
			if pen > 0 {
				r.blend(x, y, style.Color, min(2*pen, 0.5+pen-math.Abs(outside)))
			}
		}
	}
}

// Line implements [Canvas].
func (r *Raster) Line(from, to r2.Vec, stroke Stroke) {
	a, b, pen := r.pixel(from), r.pixel(to), stroke.Width*r.scale/2
	along := r2.Sub(b, a)
	length2, reach := max(r2.Norm2(along), 1e-12), pen+0.5
	area := r.clip(r2.Box{
		Min: r2.Vec{X: min(a.X, b.X) - pen, Y: min(a.Y, b.Y) - pen},
		Max: r2.Vec{X: max(a.X, b.X) + pen, Y: max(a.Y, b.Y) + pen},
	})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		py, left, right := float64(y)+0.5-a.Y, area.Min.X, area.Max.X
		if math.Abs(along.Y) > 1 { // visit only the part of the row that the line crosses
			middle, span := a.X+py*along.X/along.Y, reach*math.Sqrt(length2)/math.Abs(along.Y)
			left, right = max(left, int(middle-span)-1), min(right, int(middle+span)+1)
		}
		for x := left; x < right; x++ {
			p := r2.Vec{X: float64(x) + 0.5 - a.X, Y: py}
			gap := r2.Sub(p, r2.Scale(min(max(r2.Dot(p, along)/length2, 0), 1), along))
			r.blend(x, y, stroke.Color, min(2*pen, reach-math.Sqrt(r2.Norm2(gap))))
		}
	}
}

// Curve implements [Canvas].
func (r *Raster) Curve(points []r2.Vec, stroke Stroke) {
	flat := Flatten(points, 16)
	for i := range flat[1:] {
		r.Line(flat[i], flat[i+1], stroke)
	}
}

// Polygon implements [Canvas].
func (r *Raster) Polygon(corners []r2.Vec, fill color.NRGBA) {
	outline := make([]r2.Vec, len(corners))
	for i, p := range corners {
		outline[i] = r.pixel(p)
	}
	r.fill([][]r2.Vec{outline}, fill)
}

// Text implements [Canvas].
func (r *Raster) Text(at r2.Vec, text string, f Font) {
	f.Size *= r.scale
	for _, g := range r.letters(r.pixel(at), text, f) {
		if g.bitmap != nil {
			r.drawBitmap(g.bitmap, g.box)
		}
		for _, l := range g.layers {
			r.fill(l.outlines, l.fill)
		}
	}
}

// drawBitmap scales a bitmap to fill a box, given in pixels.
func (r *Raster) drawBitmap(bitmap image.Image, box r2.Box) {
	from, to := bitmap.Bounds(), box.Size()
	if to.X < 1 || to.Y < 1 { // too small to see, and the filter widens without limit
		return
	}
	place := f64.Aff3{to.X / float64(from.Dx()), 0, box.Min.X, 0, to.Y / float64(from.Dy()), box.Min.Y}
	draw.BiLinear.Transform(r.Image, place, bitmap, from, draw.Over, nil)
}

// fill paints the inside of closed outlines, given in pixels.
func (r *Raster) fill(outlines [][]r2.Vec, ink color.NRGBA) {
	if len(outlines) == 0 {
		return
	}
	area := r.clip(Bounds(outlines...))
	if area.Empty() {
		return
	}
	r.outlines.Reset(area.Dx(), area.Dy())
	for _, outline := range outlines {
		for i, p := range outline {
			x, y := float32(p.X-float64(area.Min.X)), float32(p.Y-float64(area.Min.Y))
			if i == 0 {
				r.outlines.MoveTo(x, y)
			} else {
				r.outlines.LineTo(x, y)
			}
		}
		r.outlines.ClosePath()
	}
	r.outlines.Draw(r.Image, area, image.NewUniform(ink), image.Point{})
}

// clip returns the pixels of the image that a box can shade.
func (r *Raster) clip(box r2.Box) image.Rectangle {
	return image.Rect(int(box.Min.X-0.5), int(box.Min.Y-0.5), int(box.Max.X+1.5), int(box.Max.Y+1.5)).Intersect(r.Image.Rect)
}

// blend covers part of a pixel with a colour.
func (r *Raster) blend(x, y int, c color.NRGBA, coverage float64) {
	if coverage <= 0 || c.A == 0 {
		return
	}
	alpha := uint32(min(coverage, 1)*255 + 0.5)
	pixel := r.Image.Pix[r.Image.PixOffset(x, y):][:4]
	for i, channel := range [4]uint8{c.R, c.G, c.B, 255} {
		pixel[i] = uint8((uint32(channel)*alpha + uint32(pixel[i])*(255-alpha) + 127) / 255)
	}
}
