package view

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/wend/internal/diagram"
	"example.com/wend/puzzles/internal/game"
	"example.com/wend/stategraph"
)

func TestATreeShowsWhatBecameOfEachNode(t *testing.T) {
	for r, want := range map[Request]string{
		{Kind: Search, Method: stategraph.BFS}:           "s1 x2 a3 b4 c5 g6 g~ d?, route 2",
		{Kind: Search, Method: stategraph.BFS, Steps: 3}: "s1 x2 a3 b? c? g?, route 2",
		{Kind: Search, Method: stategraph.BFS, Depth: 1}: "s1 x2 a3 b4 c5, route 1",
		{Kind: Search, Method: stategraph.DFS}:           "s1 x2 a3 b? c? g4, route 2",
		{Kind: Search, Method: stategraph.Bidirectional}: "s1 g2 x? a? b? c? a? b? d?, route 2",
		{Kind: Whole, Method: stategraph.DFS}:            "s1 x2 a3 b? c? g4 d-, route 2",
	} {
		p := show(t, r)
		var nodes []string
		for node, v := range p.Trace.Visits {
			nodes = append(nodes, string(p.States[node])+map[Status]string{Taken: fmt.Sprint(v.Order), Waiting: "?", Repeated: "~", Unseen: "-"}[v.Status])
		}
		if got := fmt.Sprintf("%s, route %d", strings.Join(nodes, " "), len(p.Solution)); got != want {
			t.Errorf("%+v: got %s, want %s", r, got, want)
		}
	}
}

// Playing the frames as far as a step must give what cutting the search short there does.
func TestEachStepIsAFrame(t *testing.T) {
	for _, method := range []stategraph.Method{stategraph.BFS, stategraph.DFS, stategraph.UCS} {
		p, step, seen := show(t, Request{Kind: Search, Method: method}), 0, map[int]Status{}
		for frame := range (Source{p.Cut, About{}, rooms{p}}).Depict().Frames {
			for _, change := range frame.Changes {
				seen[change.Node] = Status(change.Value)
			}
			if step > 0 {
				var got, want [Unseen + 1]int
				for _, status := range seen {
					got[status]++
				}
				for _, v := range show(t, Request{Kind: Search, Method: method, Steps: step}).Trace.Visits {
					want[v.Status]++
				}
				if !slices.Equal(got[:Unseen], want[:Unseen]) || !strings.HasPrefix(frame.Caption, fmt.Sprint(step, ". ")) {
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
	subject := maze()
	subject.Space = stategraph.Space[rune]{
		Starts: []rune{'r'}, Next: func(dst []rune, at rune) []rune { return append(dst, []rune(moves[at])...) },
		Game: &stategraph.Game[rune]{
			Turn:   func(at rune) stategraph.Player { return map[bool]stategraph.Player{false: stategraph.Min}[at == 'r'] },
			Payoff: func(at rune) float64 { return payoffs[at] },
		},
	}
	subject.Game = game.New(subject.Space, game.Play[rune]{})
	p, err := Show(t.Context(), subject, Request{Kind: Search}, stategraph.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	d := (Source{p.Cut, About{IsGame: true}, rooms{p}}).Depict()
	got := fmt.Sprintf("%q", []string{d.Note(0), d.Note(1), d.Note(2), d.Note(6), d.Group(0), d.Group(1)})
	if want := `["▲ 3" "▼ 3" "▼ ≤ 2\nα = 3, β = 2" "" "▲ MAX" "▼ MIN"]`; got != want || !d.Edges[5].Role.Is(diagram.Cut) {
		t.Errorf("got %s, want %s; the last edge is %+v", got, want, d.Edges[5])
	}
}

func TestEdgesRunTheWayOfTheirMovesFromBothEnds(t *testing.T) {
	p := show(t, Request{Kind: Search, Method: stategraph.Bidirectional})
	d := (Source{p.Cut, About{}, rooms{p}}).Depict()
	var edges []string
	for _, e := range slices.AppendSeq(slices.Clone(d.Edges), d.Route) {
		edges = append(edges, d.Label(e.From)+d.Label(e.To))
	}
	if got, want := strings.Join(edges, " "), "sx sa sb sc ag bg dg sa ag"; got != want {
		t.Errorf("the edges and then the route are %s, want %s", got, want)
	}
}
