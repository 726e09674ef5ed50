// Package animate plays a diagram's frames, a solution or a search, on one layout.
package animate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/render/internal/diagram"
)

// ErrStill matches the error for a diagram that has no steps to play.
var ErrStill = errors.New("there is nothing to animate")

// A Timeline is the steps that an animation shows.
type Timeline struct {
	d     *diagram.Diagram
	steps []step
	// isSampled says that some are left out.
	isSampled bool
}

// A step is a frame of the diagram, with the changes of any that were left out before it.
type step struct {
	diagram.Frame
	// number counts from 0, and done is the part of the whole that it completes.
	number int
	done   float64
}

// NewTimeline returns the diagram's frames or, if they are many, an even sample from the first to the last.
func NewTimeline(ctx context.Context, d *diagram.Diagram) (Timeline, error) {
	t := Timeline{d: d}
	const mostSteps, fewestSteps, mostPainted = 256, 12, 10_000_000
	if t.d.Form == diagram.Sankey {
		return t, fmt.Errorf("%w: an outline shows no single moves, as the solution and near views do", ErrStill)
	}
	count := 0
	for range t.frames() {
		count++
	}
	if count < 2 || t.d.Chart != nil {
		return t, cmp.Or(t.d.Err(), fmt.Errorf("%w: this view shows no solution and no search", ErrStill))
	}
	shown := min(count, mostSteps)
	if t.ShowsGraph() {
		shown = min(shown, max(fewestSteps, mostPainted/(len(t.d.Nodes)+len(t.d.Edges))))
	}
	var changes []diagram.Change
	number := 0
	for frame := range t.frames() {
		changes = append(changes, frame.Changes...)
		if number == len(t.steps)*(count-1)/(shown-1) {
			frame.Changes, changes = changes, nil
			t.steps = append(t.steps, step{frame, number, float64(number) / float64(count-1)})
		}
		number++
	}
	if t.isSampled = shown < count; t.isSampled {
		note.Tellf(ctx, "the animation shows %d of the %s, evenly spaced", shown-1, english.Count(count-1, "step"))
	}
	return t, nil
}

// frames yields the diagram's frames, after one for the start if they follow the route.
func (t Timeline) frames() iter.Seq[diagram.Frame] {
	return func(yield func(diagram.Frame) bool) {
		for e := range t.d.Route {
			if !t.d.FramesChange && !yield(diagram.Frame{Node: e.From}) {
				return
			}
			break
		}
		t.d.Frames(yield)
	}
}

// caption returns the line that says what a step does.
func (t Timeline) caption(st step) string {
	if strings.HasSuffix(st.Caption, ".") && !strings.Contains(st.Caption, " ") { // a move that has no name
		return st.Caption + " " + english.OneLine(t.d.Label(st.Node))
	}
	return cmp.Or(st.Caption, "Start")
}

func (t Timeline) hasBoard() bool { return !t.d.FramesChange && t.d.HasPictures() }

// ShowsGraph reports whether the graph adds anything to the board.
func (t Timeline) ShowsGraph() bool {
	return !t.hasBoard() || t.d.Form != diagram.Chain && t.d.Poster == nil
}
