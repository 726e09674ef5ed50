package render

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strings"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
)

var errNoStory = errors.New("there is nothing to animate")

// A story is the steps that an animation shows.
type story struct {
	steps []step
	// isSampled says that some are left out.
	isSampled bool
}

// A step is a frame of the diagram, with the changes of any that were left out before it.
type step struct {
	diagram.Frame
	// number counts from 0, and done is the part of the story that it completes.
	number int
	done   float64
}

// story returns the diagram's frames or, if they are many, an even sample from the first to the last.
func (s *Scene) story() (t story, err error) {
	const mostSteps, fewestSteps, mostPainted = 256, 12, 10_000_000
	if s.d.Form == diagram.River {
		return t, fmt.Errorf("%w: an outline shows no single moves, as the solution and near views do", errNoStory)
	}
	count := 0
	for range s.frames() {
		count++
	}
	if count < 2 || s.d.Chart != nil {
		return t, cmp.Or(s.d.Err(), fmt.Errorf("%w: this view shows no solution and no search", errNoStory))
	}
	shown := min(count, mostSteps)
	if !s.isBoardAlone() {
		shown = min(shown, max(fewestSteps, mostPainted/(len(s.d.Nodes)+len(s.d.Edges))))
	}
	var changes []diagram.Change
	number := 0
	for frame := range s.frames() {
		changes = append(changes, frame.Changes...)
		if number == len(t.steps)*(count-1)/(shown-1) {
			frame.Changes, changes = changes, nil
			t.steps = append(t.steps, step{frame, number, float64(number) / float64(count-1)})
		}
		number++
	}
	if t.isSampled = shown < count; t.isSampled {
		s.warn("the animation shows %d of the %s, evenly spaced", shown-1, english.Count(count-1, "step"))
	}
	return t, nil
}

// frames yields the diagram's frames, after one for the start if they follow the route.
func (s *Scene) frames() iter.Seq[diagram.Frame] {
	return func(yield func(diagram.Frame) bool) {
		for e := range s.d.Route {
			if !s.d.FramesChange && !yield(diagram.Frame{Node: e.From}) {
				return
			}
			break
		}
		s.d.Frames(yield)
	}
}

// caption returns the line that says what a step does.
func (s *Scene) caption(st step) string {
	if strings.HasSuffix(st.Caption, ".") && !strings.Contains(st.Caption, " ") { // a move that has no name
		return st.Caption + " " + english.OneLine(s.d.Label(st.Node))
	}
	return cmp.Or(st.Caption, "Start")
}
