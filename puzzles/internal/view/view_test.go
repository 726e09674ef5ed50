package view

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/wend/internal/diagram"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// maze has two shortest routes from s to g, a longer one, and a dead end at x.
func maze() Subject[rune] {
	onwards := map[rune]string{'s': "xabc", 'a': "g", 'b': "g", 'c': "d", 'd': "g"}
	sp := stategraph.Space[rune]{
		Starts: []rune{'s'}, Goals: []rune{'g'}, Kind: stategraph.Directed,
		Next: func(dst []rune, at rune) []rune { return append(dst, []rune(onwards[at])...) },
	}
	label := func(at rune) string { return string(at) }
	return Subject[rune]{
		Space: sp, Noun: "room", Label: label, Shown: label, Obstacle: func() error { return nil },
		Plan: func(m stategraph.Method) stategraph.Plan[rune] { return stategraph.Plan[rune]{Method: m} },
		Solve: func(ctx context.Context, limits stategraph.Limits) (stategraph.Path[rune], error) {
			return stategraph.Solve(ctx, sp, limits)
		},
	}
}

func show(t *testing.T, r Request) *Part[rune] {
	t.Helper()
	p, err := Show(t.Context(), maze(), r, stategraph.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEachViewChoosesItsStates(t *testing.T) {
	for r, want := range map[Request]string{
		{Kind: Legible}:           "sxabcgd, route 2: All 7 rooms",
		{Kind: Solution}:          "sag, route 2: One shortest solution, of 2 moves",
		{Kind: Shortest}:          "sabg, route 2: The 4 rooms on the shortest solutions",
		{Kind: Winning}:           "sabcgd, route 2: The 6 rooms that can still be won; 1 that cannot",
		{Kind: Near}:              "sagxbc, route 2: The 6 rooms within 1 move of the solution",
		{Kind: Near, Centre: "c"}: "cd, route 0: The 2 rooms within 1 move of c",
		{Kind: Search}:            "sxabcg, route 2: A depth-first search tries 4 rooms",
		{Kind: Layers}:            ", route 0: 7 rooms by distance",
	} {
		p := show(t, r)
		if got := fmt.Sprintf("%s, route %d: %s", string(p.States), len(p.Solution), p.Caption); !strings.HasPrefix(got, want) {
			t.Errorf("%+v: got %s, want %s", r, got, want)
		}
	}
	if got := fmt.Sprint(show(t, Request{Kind: Layers}).Summary); got != "[{0 1 1} {1 4 3} {2 2 2}]" {
		t.Errorf("the layers are %s", got)
	}
}

// rooms describes a part of the maze.
type rooms struct{ *Part[rune] }

func (r rooms) Label(node int) string                    { return string(r.States[node]) }
func (r rooms) Text(node int) string                     { return r.Label(node) }
func (r rooms) IsStart(node int) bool                    { return r.States[node] == 's' }
func (r rooms) IsStuck(node int) bool                    { return r.States[node] == 'x' }
func (r rooms) MoveName(arc stategraph.Arc) string       { return "to " + r.Label(arc.To) }
func (rooms) Picture(int) picture.Picture                { return picture.Picture{} }
func (rooms) MovePicture(stategraph.Arc) picture.Picture { return picture.Picture{} }
func (rooms) Place(int) (x, y float64, ok bool)          { return 0, 0, false }
func (rooms) Attributes() map[string]func(int) string    { return nil }
func (rooms) Stage(int) (int, string)                    { return 0, "" }
func (rooms) Estimate(int) (int, bool)                   { return 0, false }
func (rooms) IsTwoWay(stategraph.Arc) bool               { return false }

func TestADiagramSaysWhatEverythingMeans(t *testing.T) {
	for kind, want := range map[Kind]struct {
		form              diagram.Form
		colouring, legend string
	}{
		Whole:    {diagram.Web, "outcome", "a shortest solution: 2 moves, start, goal, dead end, can still be won, cannot be won"},
		Shortest: {diagram.Braid, diagram.Distance, "a shortest solution: 2 moves, start, goal, 2 moves from the start"},
		Search:   {diagram.Tree, "outcome", "the solution found: 2 moves, start, goal, dead end, not tried, tried and abandoned"},
	} {
		p := show(t, Request{Kind: kind})
		d := (Source{p.Cut, About{HasGoal: true}, rooms{p}}).Depict()
		var keys, story []string
		for _, key := range d.Legend {
			keys = append(keys, key.Text)
		}
		for frame := range d.Frames {
			story = append(story, frame.Caption)
		}
		onRoute := slices.DeleteFunc(slices.Clone(d.Edges), func(e diagram.Edge) bool { return !e.Role.Is(diagram.Route) })
		if legend := strings.Join(keys, ", "); d.Form != want.form || d.Colouring.Name != want.colouring || legend != want.legend {
			t.Errorf("%s: got form %d, coloured by %s, with %s", kind, d.Form, d.Colouring.Name, legend)
		}
		if len(onRoute) != 2 || fmt.Sprint(story) != "[1. to a 2. to g]" || d.Nodes[0] != diagram.Start|diagram.Route {
			t.Errorf("%s: the route is %v, told as %v from role %b", kind, onRoute, story, d.Nodes[0])
		}
	}
}

func TestASampleHasOnlyItsOwnMarks(t *testing.T) {
	p := show(t, Request{Kind: Outline})
	p.Highlight = &Highlight{Nodes: []int{slices.Index(p.States, 'b'), slices.Index(p.States, 'd')}}
	source := Source{p.Cut, About{HasGoal: true}, rooms{p}}
	var owner []int32
	for _, room := range p.States {
		owner = append(owner, map[rune]int32{'x': 1, 'a': 1, 'b': 1, 'c': 1, 'd': 2, 'g': 2}[room])
	}
	c, err := source.merge(t.Context(), Outline, owner, 3)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, lump := range c.Merger.Lumps {
		got = append(got, fmt.Sprint(string(p.States[lump.Sample]), lump.SampleRole.Names()))
	}
	if want := []string{"s[start]", "b[highlighted]", "g[goal]"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
