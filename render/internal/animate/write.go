package animate

import (
	"bufio"
	"context"
	"iter"
	"slices"
	"time"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/film"
	"example.com/wend/render/internal/paint"
)

// Plates yields a still picture of each step. Each is good only until the next.
func (an *Animation) Plates(ctx context.Context) iter.Seq[paint.Plate] {
	return func(yield func(paint.Plate) bool) {
		for m := range an.instants(ctx) {
			still := func(c canvas.Canvas) {
				m.paintScenery(ctx, c)
				m.paintAction(c, 1)
			}
			if !yield(paint.Plate{Size: an.page.Size, Paint: still}) {
				return
			}
		}
	}
}

// shots plays the timeline at a pace that keeps a long one short, and rests at both ends.
func (an *Animation) shots(ctx context.Context) iter.Seq[film.Shot] {
	const whole, quickest, slowest, rest = 30 * time.Second, 300 * time.Millisecond, time.Second, 1200 * time.Millisecond
	beat := min(max(whole/time.Duration(len(an.steps)), quickest), slowest).Round(100 * time.Millisecond)
	travel := (beat * 6 / 10).Round(40 * time.Millisecond)
	if an.isSampled || an.d.FramesChange || an.page.Graph == nil && an.board.moves == nil {
		travel = 0
	}
	return func(yield func(film.Shot) bool) {
		for m := range an.instants(ctx) {
			move := film.Shot{Time: travel, Action: func(c canvas.Canvas, part float64) { m.paintAction(c, min(part, almost)) }}
			stay := film.Shot{
				Time:    beat - travel,
				Scenery: func(c canvas.Canvas) { m.paintScenery(ctx, c) },
				Action:  func(c canvas.Canvas, _ float64) { m.paintAction(c, 1) },
			}
			if m.index == 0 {
				stay.Time = rest
			} else if m.index == len(an.steps)-1 {
				stay.Time = 2 * rest
			}
			if m.index > 0 && travel > 0 && !yield(move) || !yield(stay) {
				return
			}
		}
	}
}

// almost is the end of a move, at which its pieces have arrived but the board has not yet changed.
const almost = 1 - 1e-9

// WriteSVG writes an SVG file that plays by itself.
func (an *Animation) WriteSVG(ctx context.Context, w *bufio.Writer) error {
	svg := an.painter.NewSVG(ctx, w, an.page.Size)
	film.Play(svg, an.shots(ctx))
	return svg.Close()
}

// WriteGIF writes a GIF file.
func (an *Animation) WriteGIF(ctx context.Context, w *bufio.Writer) error {
	return writeGIF(ctx, w, an.painter, an.page.Size, an.shots(ctx))
}

// WriteStillGIF writes a GIF file of one picture.
func WriteStillGIF(ctx context.Context, w *bufio.Writer, painter *paint.Painter, plate paint.Plate) error {
	shot := film.Shot{Scenery: plate.Paint, Action: func(canvas.Canvas, float64) {}}
	return writeGIF(ctx, w, painter, plate.Size, slices.Values([]film.Shot{shot}))
}

func writeGIF(ctx context.Context, w *bufio.Writer, painter *paint.Painter, size r2.Vec, shots iter.Seq[film.Shot]) error {
	const sharpness, longestSide = 1.5, 1600
	pixels := painter.Pixels(ctx, size, min(sharpness, longestSide/max(size.X, size.Y)))
	raster := canvas.NewRaster(size, int(pixels.X), int(pixels.Y))
	err := film.WriteGIF(w, raster, painter.Paper, shots)
	paint.TellMissing(ctx, "GIF", raster.Missing())
	return err
}
