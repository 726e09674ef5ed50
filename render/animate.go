package render

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"time"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/lazy"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/film"
)

// plates yields the picture or, in an animation, one for each step. Each is good only until the next.
func (s *Scene) plates(ctx context.Context) (iter.Seq[plate], error) {
	if !s.options.Animate {
		p, err := s.still(ctx)
		return func(yield func(plate) bool) { yield(p) }, err
	}
	st, err := s.stage(ctx, false)
	return func(yield func(plate) bool) {
		for m := range st.moments(ctx) {
			paint := func(c canvas.Canvas) {
				m.paintScenery(ctx, c)
				m.paintAction(c, 1)
			}
			if !yield(plate{st.page.size, paint}) {
				return
			}
		}
	}, err
}

// shots plays the story at a pace that keeps a long one short, and rests at both ends.
func (st *stage) shots(ctx context.Context) iter.Seq[film.Shot] {
	const whole, quickest, slowest, rest = 30 * time.Second, 300 * time.Millisecond, time.Second, 1200 * time.Millisecond
	beat := min(max(whole/time.Duration(len(st.steps)), quickest), slowest).Round(100 * time.Millisecond)
	travel := (beat * 6 / 10).Round(40 * time.Millisecond)
	if st.isSampled || st.d.FramesChange || st.a == nil && st.board.moves == nil {
		travel = 0
	}
	return func(yield func(film.Shot) bool) {
		for m := range st.moments(ctx) {
			move := film.Shot{Time: travel, Action: func(c canvas.Canvas, part float64) { m.paintAction(c, min(part, almost)) }}
			stay := film.Shot{
				Time:    beat - travel,
				Scenery: func(c canvas.Canvas) { m.paintScenery(ctx, c) },
				Action:  func(c canvas.Canvas, _ float64) { m.paintAction(c, 1) },
			}
			if m.index == 0 {
				stay.Time = rest
			} else if m.index == len(st.steps)-1 {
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

func (s *Scene) writeAnimatedSVG(ctx context.Context, w *bufio.Writer) error {
	st, err := s.stage(ctx, true)
	if err != nil {
		return err
	}
	svg := s.newSVG(w, st.page.size)
	film.Play(svg, st.shots(ctx))
	return svg.Close()
}

// writeGIF plays the story or, unless one was asked for, makes do with the still picture.
func (s *Scene) writeGIF(ctx context.Context, w *bufio.Writer) error {
	var size r2.Vec
	var shots iter.Seq[film.Shot]
	switch st, err := s.stage(ctx, true); {
	case err == nil:
		size, shots = st.page.size, st.shots(ctx)
	case errors.Is(err, errNoStory) && !s.options.Animate:
		p, err := s.still(ctx)
		if err != nil {
			return err
		}
		size, shots = p.size, slices.Values([]film.Shot{{Scenery: p.paint, Action: func(canvas.Canvas, float64) {}}})
	default:
		return err
	}
	if s.options.Transparent {
		s.warn("the GIF keeps its background, since it cannot blend with another; SVG can")
	}
	const sharpness, longestSide = 1.5, 1600
	pixels := s.pixels(size, min(sharpness, longestSide/max(size.X, size.Y)))
	raster := canvas.NewRaster(size, int(pixels.X), int(pixels.Y))
	err := film.WriteGIF(w, raster, s.palette.paper, shots)
	s.warnOfMissing("GIF", raster.Missing())
	return err
}

// numbering matches the place for a step's number in a file's name.
var numbering = lazy.Regexp(`%(0[1-9])?d`)

func (o Options) isNumbered(path string, format Format) bool {
	return o.Animate && painters[format] != nil && numbering().MatchString(filepath.Base(path))
}

// checkSingle reports whether the options can be met by one file of a format.
func (o Options) checkSingle(format Format) error {
	if o.Animate && (format == PNG || format == TikZ) {
		return fmt.Errorf("a .%s holds one picture: animate to a .gif, .svg or .pdf, or to numbered files such as step-%%02d.%[1]s", format)
	}
	return nil
}

// frames returns the files that a numbered name stands for.
func frames(pattern string, format Format) series {
	folder, title := filepath.Split(pattern)
	name := func(step int) string {
		return numbering().ReplaceAllStringFunc(title, func(verb string) string { return fmt.Sprintf(verb, step) })
	}
	return series{folder: folder, prefix: title[:numbering().FindStringIndex(title)[0]], name: name, title: title, noun: "frame", format: format}
}

// draftFrames drafts a file for each step, from 0 for the start.
func (s *Scene) draftFrames(ctx context.Context, to *saving, files series) (paths []string, err error) {
	plates, err := s.plates(ctx)
	if err != nil {
		return nil, err
	}
	for p := range plates {
		path, err := files.write(to, len(paths), func(w io.Writer) error {
			return s.stream(ctx, w, func(w *bufio.Writer) error { return painters[files.format](s, w, p) })
		})
		if err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	files.end(to, len(paths))
	return paths, nil
}
