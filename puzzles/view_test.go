package puzzles_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// maze has two shortest routes from s to g, a longer one, and a dead end at x.
func maze() *puzzles.Puzzle {
	onwards := map[rune]string{'s': "xabc", 'a': "g", 'b': "g", 'c': "d", 'd': "g"}
	return puzzles.New(puzzles.Rules[rune]{
		Space: stategraph.Space[rune]{Starts: []rune{'s'}, Goals: []rune{'g'}, Kind: stategraph.Directed},
		Moves: func(at rune, add func(string, rune)) {
			for _, to := range onwards[at] {
				add("to "+string(to), to)
			}
		},
		Label:    func(at rune) string { return string(at) },
		Notation: puzzles.Notation[rune]{Noun: "room"},
	})
}

func show(t *testing.T, p *puzzles.Puzzle, v puzzles.View) *puzzles.Graph {
	t.Helper()
	g, err := p.Show(t.Context(), v, stategraph.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestEachViewChoosesItsStates(t *testing.T) {
	for want, v := range map[string]puzzles.View{
		"sxabcgd, route 2: All 7 rooms":                                     {},
		"sag, route 2: One shortest solution, of 2 moves":                   {Kind: puzzles.SolutionView},
		"sabg, route 2: The 4 rooms on the shortest solutions":              {Kind: puzzles.ShortestView},
		"sabcgd, route 2: The 6 rooms that can still be won; 1 that cannot": {Kind: puzzles.WinningView},
		"sagxbc, route 2: The 6 rooms within 1 move of the solution":        {Kind: puzzles.NearView},
		"cd, route 0: The 2 rooms within 1 move of c":                       {Centre: "c"},
		"abgd, route 0: What leads to g within 1 move: 3 rooms":             {Centre: "g", Backward: true},
		"d, route 0: The room d":                                            {Kind: puzzles.StateView, Centre: "d"},
		"sxabcg, route 2: A depth-first search tries 4 rooms":               {Kind: puzzles.SearchView},
	} {
		g, rooms := show(t, maze(), v), ""
		for node := range g.Len() {
			rooms += string(g.State(node).Value().(rune))
		}
		if got := fmt.Sprintf("%s, route %d: %s", rooms, len(g.Solution), g.Caption); !strings.HasPrefix(got, want) {
			t.Errorf("%+v: got %s, want %s", v, got, want)
		}
	}
}

func TestASummaryCountsEveryStateOnce(t *testing.T) {
	if got := fmt.Sprint(show(t, maze(), puzzles.View{Kind: puzzles.LayersView}).Summary); got != "[{0 1 1} {1 4 3} {2 2 2}]" {
		t.Errorf("the layers are %s", got)
	}
	var got []string
	for _, block := range show(t, maze(), puzzles.View{Group: "[abc]"}).Partition.Blocks {
		got = append(got, fmt.Sprint(block.States, block.Goals, block.DeadEnds, block.HasStart))
	}
	if want := []string{"4 1 1 true", "1 0 0 false", "1 0 0 false", "1 0 0 false"}; !slices.Equal(got, want) {
		t.Errorf("the groups are %q, want %q", got, want)
	}
}

func TestATreeShowsWhatBecameOfEachNode(t *testing.T) {
	for want, v := range map[string]puzzles.View{
		"s1 x2 a3 b4 c5 g6 g~ d?, route 2":    {Method: stategraph.BFS},
		"s1 x2 a3 b? c? g?, route 2":          {Method: stategraph.BFS, Steps: 3},
		"s1 x2 a3 b4 c5, route 1":             {Method: stategraph.BFS, Depth: 1},
		"s1 x2 a3 b? c? g4, route 2":          {Method: stategraph.DFS},
		"s1 g2 x? a? b? c? a? b? d?, route 2": {Method: stategraph.Bidirectional},
		"s1 x2 a3 b? c? g4 d-, route 2":       {Method: stategraph.DFS, Kind: puzzles.WholeView},
	} {
		g := show(t, maze(), v)
		var nodes []string
		for node, visit := range g.Trace.Visits {
			signs := map[puzzles.Status]string{puzzles.Taken: fmt.Sprint(visit.Order), puzzles.Waiting: "?", puzzles.Repeated: "~", puzzles.Unseen: "-"}
			nodes = append(nodes, g.Label(node)+signs[visit.Status])
		}
		if got := fmt.Sprintf("%s, route %d", strings.Join(nodes, " "), len(g.Solution)); got != want {
			t.Errorf("%+v: got %s, want %s", v, got, want)
		}
	}
}

func TestTheKindOfViewFollowsFromItsFieldsAndItsUse(t *testing.T) {
	poster := doubling(10)
	poster.View = puzzles.BoardView
	for _, c := range []struct {
		puzzle *puzzles.Puzzle
		view   puzzles.View
		want   puzzles.ViewKind
	}{
		{maze(), puzzles.View{}, puzzles.LegibleView},
		{maze(), puzzles.View{Radius: 2}, puzzles.NearView},
		{maze(), puzzles.View{Group: "."}, puzzles.GroupsView},
		{maze(), puzzles.View{Steps: 2}, puzzles.SearchView},
		{maze(), puzzles.View{Use: puzzles.Use{Export: true}}, puzzles.WholeView},
		{maze(), puzzles.View{Use: puzzles.Use{Animation: true}}, puzzles.SolutionView},
		{maze(), puzzles.View{Kind: puzzles.WinningView, Use: puzzles.Use{Export: true}}, puzzles.WinningView},
		{puzzles.New(poster), puzzles.View{}, puzzles.BoardView},
		{puzzles.New(poster), puzzles.View{Color: "distance"}, puzzles.LegibleView},
		{puzzles.New(poster), puzzles.View{Use: puzzles.Use{Export: true}}, puzzles.WholeView},
	} {
		if got, err := c.puzzle.KindOf(c.view); got != c.want || err != nil {
			t.Errorf("%+v: got %q (%v), want %q", c.view, got, err, c.want)
		}
	}
}

func TestFieldsThatDoNotGoTogetherAreRefused(t *testing.T) {
	for want, v := range map[string]puzzles.View{
		"view near":               {Kind: puzzles.SolutionView, Radius: 1},
		"view search or view all": {Kind: puzzles.LayersView, Method: stategraph.BFS},
		"view groups":             {Radius: 1, Group: "."},
		"around STATE":            {Backward: true},
	} {
		if err := v.Check(); err == nil || note.Of(err).Option != want {
			t.Errorf("%+v: got %v, want the hint %s", v, err, want)
		}
	}
}
