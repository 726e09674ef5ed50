package graphfile_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile"
	"example.com/wend/puzzles/hanoi"
	"example.com/wend/render"
	"example.com/wend/stategraph"
)

var unlimited stategraph.Limits

// route returns the best route from Ash to Dale with its cost, or the error.
func route(t *testing.T, text string, format graphfile.Format, cost string) string {
	t.Helper()
	p, err := graphfile.Read(strings.NewReader(text), format, graphfile.Options{From: "ash", To: "Dale", Cost: cost})
	if err != nil {
		return err.Error()
	}
	solution, err := p.Solve(t.Context(), unlimited)
	if err != nil {
		return err.Error()
	}
	names := solution.Start.Label()
	for _, move := range solution.Moves() {
		names += " " + move.To.Label()
	}
	return fmt.Sprint(names, " ", solution.Cost)
}

func TestEdgeListsAsPeopleSaveThem(t *testing.T) {
	const want = "Ash Birch Dale 3.5"
	for text, want := range map[string]string{
		"from,to,km\nAsh,Dale,7\nAsh,Birch,2\nBirch,Dale,1.5\n":                                  want,
		"\ufeffRoads;;\r\n;;\r\nKm;Target;Source\r\n7;Dale;Ash\r\n2;Birch;Ash\r\n1,5;Dale;Birch": want,
		"# roads\ntown\tnext\tkm\nAsh\tDale\t7\n\nAsh\tBirch\t2\nBirch\tDale\t1.5":               want,
		",a,b,km\n,Ash, \"Dale\",7\n,Ash, Birch ,2\n,Birch,Dale,1.5":                             want,
		"id,a,b,km\n1,Ash,Birch,2\n2,Birch,Dale,1.5":                                             want,
		",Ash,Dale\nAsh,0,1\nDale,1,0":                                                           "this looks like a matrix: list the edges instead, one to a row",
		"from,to,km\nAsh,Dale,-7":                                                                "line 2: the km of the edge from Ash to Dale is negative: -7",
		"from,to,km\nAsh,Dale,7\nAsh,B,":                                                         "line 3: the edge from Ash to B has no km",
		"from;to;km\nAsh;Dale;1,234":                                                             "line 2: the km of the edge from Ash to Dale is ambiguous: write 1,234 as 1234 or as 1.234",
		"from,to,kms\nAsh,Dale,7":                                                                `unknown column "km": did you mean kms?`,
		"from,to,km\nAsh,\"Dale,7\n":                                                             "line 2: a quoted cell does not end where it should",
	} {
		if got := route(t, text, graphfile.Table, "km"); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
	if got := route(t, "Ash Birch\nBirch  Dale", graphfile.Table, ""); got != "Ash Birch Dale 2" {
		t.Errorf("without headings: got %s", got)
	}
}

func export(t *testing.T, p *puzzles.Puzzle, view puzzles.View, format render.Format) (*puzzles.Graph, string) {
	t.Helper()
	g, err := p.Show(t.Context(), view, unlimited)
	if err != nil {
		t.Fatal(err)
	}
	scene, _ := render.New(g, render.Options{})
	var out bytes.Buffer
	if err := scene.Write(t.Context(), &out, format); err != nil {
		t.Fatal(err)
	}
	return g, out.String()
}

// describe lists what makes a graph the same as another.
func describe(g *puzzles.Graph) []string {
	facts := []string{fmt.Sprint(g.Reversible())}
	for node := range g.Len() {
		label := g.State(node).Label()
		facts = append(facts, fmt.Sprintf("%q %v %v", label, g.IsStart(node), g.IsGoal(node)))
		for arc := range g.Arcs(node) {
			if facts = append(facts, fmt.Sprintf("%q %q", label, g.State(arc.To).Label())); !g.Reversible() {
				facts = append(facts, g.MoveName(arc))
			}
		}
	}
	slices.Sort(facts)
	return facts
}

func TestExportsReadBackToTheSameGraph(t *testing.T) {
	labels := []string{`a "b" \N`, " =1+1, ", "&amp;\nx", "twin", "twin", "'alone", "# 1"}
	awkward := puzzles.New(puzzles.Rules[int]{
		Space: stategraph.Space[int]{
			Starts: []int{0}, Goals: []int{2}, Others: []int{5, 6},
			Next: func(dst []int, i int) []int {
				return append(dst, [][]int{{1, 1}, {1, 2}, {3}, {4}, {0}, {}, {0}}[i]...)
			},
		},
		Label:    func(i int) string { return labels[i] },
		MoveName: func(m stategraph.Move[int]) string { return labels[m.Index] },
	})
	towers, _ := hanoi.New(hanoi.Options{})
	whole := puzzles.View{Kind: puzzles.WholeView}
	for _, p := range []*puzzles.Puzzle{awkward, towers} {
		for written, read := range map[render.Format]graphfile.Format{render.DOT: graphfile.DOT, render.CSV: graphfile.Table, render.JSON: graphfile.JSON} {
			g, text := export(t, p, whole, written)
			back, err := graphfile.Read(strings.NewReader(text), read, graphfile.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if again, _ := export(t, back, whole, written); !slices.Equal(describe(again), describe(g)) {
				t.Errorf("%s reads back as\n%q, not\n%q", written, describe(again), describe(g))
			}
		}
	}
}

func TestDOTKeepsItsAuthorsAttributes(t *testing.T) {
	const text = `digraph { node [shape=egg]; subgraph cluster_a { label=<<b>A</b>>; a -> b [style=dashed]; a -> b } b -> c:n; c -> far -> out }`
	p, err := graphfile.Read(strings.NewReader(text), graphfile.DOT, graphfile.Options{From: "a", To: "b"})
	if err != nil {
		t.Fatal(err)
	}
	const want = `digraph {
  a [shape=egg, color="#d55e00", penwidth=3]
  b [shape=egg, color="#d55e00", penwidth=3]
  c [shape=egg]
  subgraph cluster_a {
    a
    b
    graph [label=<<b>A</b>>]
  }
  a -> b [style=dashed, color="#d55e00", penwidth=3]
  a -> b
  b -> c [headport=n]
}
`
	if _, got := export(t, p, puzzles.View{Kind: puzzles.NearView, Radius: 1}, render.DOT); got != want {
		t.Errorf("got\n%s", got)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"from,to,km\na,b,1", "graph { a -- b [km=1] }", `{"nodes":[{"id":1}],"links":[{"source":1,"target":1,"km":2}]}`} {
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, weighed bool) {
		for _, format := range []graphfile.Format{graphfile.DOT, graphfile.Table, graphfile.JSON} {
			p, err := graphfile.Read(strings.NewReader(text), format, graphfile.Options{Cost: map[bool]string{true: "km"}[weighed]})
			if err != nil {
				continue
			}
			if _, err := p.Explore(t.Context(), unlimited); err != nil {
				t.Fatalf("a graph that was read cannot be explored: %v", err)
			}
		}
	})
}
