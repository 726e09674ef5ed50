package depict

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/render/internal/diagram"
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

func diagramOf(t *testing.T, p *puzzles.Puzzle, v puzzles.View) *diagram.Diagram {
	t.Helper()
	d, err := Diagram(show(t, p, v), Hide{})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestADiagramSaysWhatEverythingMeans(t *testing.T) {
	for kind, want := range map[puzzles.ViewKind]struct {
		form              diagram.Form
		colouring, legend string
	}{
		puzzles.WholeView:    {diagram.General, "outcome", "a shortest solution: 2 moves, start, goal, dead end, can still be won, cannot be won"},
		puzzles.ShortestView: {diagram.Parallel, diagram.Distance, "a shortest solution: 2 moves, start, goal, 2 moves from the start"},
		puzzles.SearchView:   {diagram.Tree, "outcome", "the solution found: 2 moves, start, goal, dead end, not tried, tried and abandoned"},
	} {
		d := diagramOf(t, maze(), puzzles.View{Kind: kind})
		var keys, captions []string
		for _, key := range d.Legend {
			keys = append(keys, key.Text)
		}
		for frame := range d.Frames {
			captions = append(captions, frame.Caption)
		}
		onRoute := slices.DeleteFunc(slices.Clone(d.Edges), func(e diagram.Edge) bool { return !e.Role.Is(diagram.Route) })
		if legend := strings.Join(keys, ", "); d.Form != want.form || d.Colouring.Name != want.colouring || legend != want.legend {
			t.Errorf("%s: got form %d, coloured by %s, with %s", kind, d.Form, d.Colouring.Name, legend)
		}
		if len(onRoute) != 2 || fmt.Sprint(captions) != "[1. to a 2. to g]" || d.Nodes[0] != diagram.Start|diagram.Route {
			t.Errorf("%s: the route is %v, told as %v from role %b", kind, onRoute, captions, d.Nodes[0])
		}
	}
}

func TestASampleHasOnlyItsOwnMarks(t *testing.T) {
	d := diagramOf(t, maze(), puzzles.View{Kind: puzzles.OutlineView, Highlight: []string{"b"}})
	var got []string
	for _, landmark := range d.Landmarks {
		got = append(got, fmt.Sprint(d.Text(landmark.Node), landmark.Role.Names()))
	}
	if want := []string{"s[start]", "g[goal]", "b[highlighted]", "x[dead_end]"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Playing the frames as far as a step must give what cutting the search short there does.
func TestEachStepIsAFrame(t *testing.T) {
	for _, method := range []stategraph.Method{stategraph.BFS, stategraph.DFS, stategraph.UCS} {
		step, seen := 0, map[int]puzzles.Status{}
		for frame := range diagramOf(t, maze(), puzzles.View{Method: method}).Frames {
			for _, change := range frame.Changes {
				seen[change.Node] = puzzles.Status(change.Value)
			}
			if step > 0 {
				var got, want [puzzles.Unseen + 1]int
				for _, status := range seen {
					got[status]++
				}
				for _, v := range show(t, maze(), puzzles.View{Method: method, Steps: step}).Trace.Visits {
					want[v.Status]++
				}
				if !slices.Equal(got[:puzzles.Unseen], want[:puzzles.Unseen]) || !strings.HasPrefix(frame.Caption, fmt.Sprint(step, ". ")) {
					t.Errorf("%s, frame %q: the statuses number %v, want %v", method, frame.Caption, got, want)
				}
			}
			step++
		}
		if step < 5 {
			t.Errorf("%s has only %d frames", method, step)
		}
	}
}

func TestAGamesTreeShowsItsCuts(t *testing.T) {
	moves, payoffs := map[rune]string{'r': "AB", 'A': "pq", 'B': "uv"}, map[rune]float64{'p': 3, 'q': 5, 'u': 2, 'v': 9}
	game := puzzles.New(puzzles.Rules[rune]{Space: stategraph.Space[rune]{
		Starts: []rune{'r'}, Next: func(dst []rune, at rune) []rune { return append(dst, []rune(moves[at])...) },
		Game: &stategraph.Game[rune]{
			Turn:   func(at rune) stategraph.Player { return map[bool]stategraph.Player{false: stategraph.Min}[at == 'r'] },
			Payoff: func(at rune) float64 { return payoffs[at] },
		},
	}})
	d := diagramOf(t, game, puzzles.View{Kind: puzzles.SearchView})
	got := fmt.Sprintf("%q", []string{d.Note(0), d.Note(1), d.Note(2), d.Note(6), d.Group(0), d.Group(1)})
	if want := `["▲ 3" "▼ 3" "▼ ≤ 2\nα = 3, β = 2" "" "▲ MAX" "▼ MIN"]`; got != want || !d.Edges[5].Role.Is(diagram.Cut) {
		t.Errorf("got %s, want %s; the last edge is %+v", got, want, d.Edges[5])
	}
}

func TestEdgesRunTheWayOfTheirMovesFromBothEnds(t *testing.T) {
	d := diagramOf(t, maze(), puzzles.View{Method: stategraph.Bidirectional})
	var edges []string
	for _, e := range slices.AppendSeq(slices.Clone(d.Edges), d.Route) {
		edges = append(edges, d.Label(e.From)+d.Label(e.To))
	}
	if got, want := strings.Join(edges, " "), "sx sa sb sc ag bg dg sa ag"; got != want {
		t.Errorf("the edges and then the route are %s, want %s", got, want)
	}
}
