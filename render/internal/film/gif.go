package film

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"iter"
	"slices"
	"time"

	"example.com/wend/render/internal/canvas"
)

// A GIF counts time in ticks, and shows a moving thing anew every few.
const (
	tick      = 10 * time.Millisecond
	frameTime = 4 * tick
)

// A projector paints frames over each other, and writes what each has changed.
type projector struct {
	w      io.Writer
	raster *canvas.Raster
	paper  color.NRGBA
	// seen is what the frames so far have shown.
	seen            *image.RGBA
	scenery, action []mark
	stale           []image.Rectangle
	frames          int
}

// WriteGIF writes shots frame by frame, as a raster paints them.
func WriteGIF(w io.Writer, raster *canvas.Raster, paper color.NRGBA, shots iter.Seq[Shot]) error {
	p := &projector{w: w, raster: raster, paper: paper, seen: image.NewRGBA(raster.Image.Rect), stale: []image.Rectangle{raster.Image.Rect}}
	for shot := range shots {
		if shot.Scenery != nil {
			p.change(&p.scenery, record(shot.Scenery))
		}
		frames := 1
		if shot.moves() {
			frames = max(1, int(shot.Time/frameTime))
		}
		for frame := range frames {
			p.change(&p.action, shot.at((float64(frame)+0.5)/float64(frames)))
			if err := p.write(p.develop(), shot.Time/time.Duration(frames)); err != nil {
				return err
			}
		}
	}
	_, err := io.WriteString(w, trailer)
	return err
}

// change replaces a drawing, and notes where it must be painted again.
func (p *projector) change(drawing *[]mark, marks []mark) {
	stays := make([]bool, len(*drawing))
	for i, place := range kept(*drawing, marks) {
		if place >= 0 {
			stays[place] = true
		} else {
			p.spoil(marks[i])
		}
	}
	for i, m := range *drawing {
		if !stays[i] {
			p.spoil(m)
		}
	}
	*drawing = marks
}

func (p *projector) spoil(m mark) {
	const mostAreas = 16
	area := p.raster.Covering(m.inked())
	if i := slices.IndexFunc(p.stale, area.Overlaps); i >= 0 || len(p.stale) == mostAreas {
		p.stale[max(i, 0)] = p.stale[max(i, 0)].Union(area)
	} else if !area.Empty() {
		p.stale = append(p.stale, area)
	}
}

// develop paints the stale areas, and returns a frame that is clear wherever nothing has changed.
func (p *projector) develop() *image.Paletted {
	var whole image.Rectangle
	for _, area := range p.stale {
		whole = whole.Union(area)
		draw.Draw(p.raster.Image, area, image.NewUniform(p.paper), image.Point{}, draw.Src)
		p.raster.Within(area, func() {
			for _, marks := range [][]mark{p.scenery, p.action} {
				for _, m := range marks {
					if !p.raster.Covering(m.inked()).Empty() {
						m.draw(p.raster)
					}
				}
			}
		})
	}
	if whole.Empty() {
		whole = image.Rect(0, 0, 1, 1) // a frame must be somewhere to take its time
	}
	var counts census
	p.eachChange(func(_, _ int, c color.RGBA) { counts.add(c) })
	frame := image.NewPaletted(whole, counts.palette())
	p.eachChange(func(x, y int, c color.RGBA) {
		frame.SetColorIndex(x, y, counts.find(c).index)
		p.seen.SetRGBA(x, y, c)
	})
	p.stale = nil
	return frame
}

func (p *projector) eachChange(visit func(x, y int, c color.RGBA)) {
	for _, area := range p.stale {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if c := p.raster.Image.RGBAAt(x, y); c != p.seen.RGBAAt(x, y) {
					visit(x, y, c)
				}
			}
		}
	}
}

// The parts of a GIF that come once.
const (
	headerLength = 13 // without a table of colours
	loopForEver  = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	trailer      = ";"
)

// write adds a frame. Package gif would hold them all in memory, so each is cut from a GIF of its own.
func (p *projector) write(frame *image.Paletted, shown time.Duration) error {
	var file bytes.Buffer
	size := p.seen.Rect.Size()
	err := gif.EncodeAll(&file, &gif.GIF{
		Image: []*image.Paletted{frame}, Delay: []int{int(shown / tick)}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{Width: size.X, Height: size.Y},
	})
	if err != nil {
		return err
	}
	header, data := file.Next(headerLength), bytes.TrimSuffix(file.Bytes(), []byte(trailer))
	if p.frames == 0 {
		data = slices.Concat(header, []byte(loopForEver), data)
	}
	p.frames++
	_, err = p.w.Write(data)
	return err
}
