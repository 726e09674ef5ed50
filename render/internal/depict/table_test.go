package depict

import (
	"fmt"
	"strings"
	"testing"

	"example.com/wend/puzzles"
)

var solutionView = puzzles.View{Kind: puzzles.SolutionView}

func TestALongSolutionIsATable(t *testing.T) {
	const want = "move floors start 0 0 1 east *1* 0 2 east *2* 0 3 east *3* 0 4 west 3 *1* 5 west 3 *2* 6 west 3 *3* Throughout: door = open"
	if got := written(*diagramOf(t, puzzles.New(lifts(3)), solutionView).Poster); got != want {
		t.Errorf("got %s", got)
	}
	if diagramOf(t, puzzles.New(lifts(2)), solutionView).Poster != nil {
		t.Error("four moves made a table")
	}
}

func TestLabelsOfVariablesMakeATable(t *testing.T) {
	rules := lifts(3)
	rules.Parts, rules.Label = nil, func(s [2]int) string {
		return fmt.Sprintf("/\\ at = (e :> %d @@ w :> %d)\n/\\ door = \"open\"", s[0], s[1])
	}
	d := diagramOf(t, puzzles.New(rules), solutionView)
	if got := written(*d.Poster); !strings.HasPrefix(got, "move at[e] at[w] start 0 0 1 east *1* 0") || !strings.HasSuffix(got, "door = open") {
		t.Errorf("got %s", got)
	}
	if got := written(d.Arrival(1)); got != "at[e] *1* at[w] 0 door open" {
		t.Errorf("an animation would show %s", got)
	}
	if rules.Label = nil; diagramOf(t, puzzles.New(rules), solutionView).Poster != nil {
		t.Error("plain labels made a table")
	}
}

func TestATallTableIsFoldedToFitASlide(t *testing.T) {
	poster := diagramOf(t, puzzles.New(lifts(50)), solutionView).Poster
	if blocks := strings.Count(written(*poster), "floors"); blocks != 3 || poster.Width > slideWidth || poster.Height > slideHeight {
		t.Errorf("got %d blocks, in %g by %g", blocks, poster.Width, poster.Height)
	}
}
