package arrange

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"
)

// slide is the frame that a picture is made for, unless it is given another.
var slide = r2.Vec{X: 1920, Y: 1080}

// Figures are laid out in units in which their smallest text is leastType high. A scale is
// the frame's pixels to each unit, so text can be read at a scale of 1 and over.
const (
	LeastType = 12
	// leastScale allows for rounding. mostScale, on a slide, keeps a few cards from swelling to fill it.
	leastScale, mostScale = 1.02, 2.6
)

// Frame returns the size in pixels that the picture must be legible at. A side that
// is left to follow the other is taken to be as long as a screen would show.
func (o Options) Frame() r2.Vec {
	w, h := float64(o.Width), float64(o.Height)
	switch {
	case w == 0 && h == 0:
		return slide
	case h == 0:
		h = max(w*slide.Y/slide.X, min(w, slide.Y))
	case w == 0:
		w = h * slide.X / slide.Y
	}
	const thinnest = 10 // a layout's work grows with the ratio, so a thinner picture has empty ends
	return r2.Vec{X: min(w, thinnest*h), Y: min(h, thinnest*w)}
}

// isFramed reports whether the picture is to fill its frame, and not be cropped to the figure.
func (j *job) isFramed() bool { return j.options.Width > 0 && j.options.Height > 0 }

// frameScale returns how many times larger than a slide the frame is, each way.
func (j *job) frameScale() float64 {
	frame := j.options.Frame()
	return math.Sqrt(frame.X * frame.Y / (slide.X * slide.Y))
}

// largestScale returns the scale beyond which a figure is not enlarged.
func (j *job) largestScale() float64 { return max(mostScale*j.frameScale(), mostScale/2) }

// Fitting returns the scale at which a size just fits in a room.
func Fitting(size, room r2.Vec) float64 { return min(room.X/size.X, room.Y/size.Y) }

// room returns the pixels of the frame that are left for a figure with a legend, and the scale of its margins.
func (j *job) room(legend []Key) (room r2.Vec, marginScale float64) {
	const onSlide, least = 1.25, leastScale * LeastType / LabelSize
	frame := j.options.Frame()
	for marginScale = max(onSlide*j.frameScale(), least); ; marginScale *= 0.9 {
		t := j.newMargins(legend, frame.X/marginScale)
		room = r2.Sub(frame, r2.Scale(marginScale, r2.Vec{X: 2 * t.margin, Y: t.top + t.foot}))
		if room.X >= marginScale*t.longest && Fitting(frame, room) > 0.5 {
			return room, marginScale
		}
	}
}

// scaleOf returns the scale at which a drawing just fits in the frame, with its legend.
func (j *job) scaleOf(a *Drawing) float64 {
	room, _ := j.room(j.keys(a))
	return Fitting(a.bounds().Size(), room)
}
