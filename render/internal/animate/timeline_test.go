package animate

import (
	"errors"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
	"example.com/wend/render/internal/depict"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/stategraph"
)

// counting returns the diagram of counting from 0 to a goal.
func counting(t *testing.T, goal int, kind puzzles.ViewKind) *diagram.Diagram {
	t.Helper()
	p := puzzles.New(puzzles.Rules[int]{
		Space: stategraph.Space[int]{Starts: []int{0}, Goals: []int{goal}, Next: func(dst []int, i int) []int { return append(dst, min(i+1, goal)) }},
	})
	g, err := p.Show(t.Context(), puzzles.View{Kind: kind}, stategraph.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	d, err := depict.Diagram(g, depict.Hide{})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestALongRunIsSampledFromEndToEnd(t *testing.T) {
	var told string
	timeline, err := NewTimeline(note.Listen(t.Context(), func(n note.Note) { told += n.Text }), counting(t, 1020, puzzles.SolutionView))
	if err != nil || told != "the animation shows 255 of the 1,020 steps, evenly spaced" {
		t.Fatalf("got %v, and was told %q", err, told)
	}
	for i, step := range timeline.steps {
		if step.number != 4*i || step.Node != step.number || (step.done == 1) != (i == 255) {
			t.Fatalf("step %d is %+v", i, step)
		}
	}
}

func TestAViewWithoutMovesIsStill(t *testing.T) {
	for _, kind := range []puzzles.ViewKind{puzzles.LayersView, puzzles.OutlineView, puzzles.StateView} {
		if _, err := NewTimeline(t.Context(), counting(t, 5, kind)); !errors.Is(err, ErrStill) {
			t.Errorf("%s: got %v", kind, err)
		}
	}
}
