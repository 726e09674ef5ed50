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
	facts := []string{fmt.Sprint(g.Reversible(), g.LinkCount())}
	for node := range g.Len() {
		label := g.State(node).Label() + "=" + g.State(node).Text()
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
	labels := []string{`a "b" \N`, " =1+1, ", "&amp;\nx", "twin", "twin", "'alone", "# 1" + strings.Repeat("\nto: be, or -> not", 40)}
	awkward := puzzles.New(puzzles.Rules[int]{
		Space: stategraph.Space[int]{
			Starts: []int{0}, Goals: []int{2}, Others: []int{5, 6},
			Next: func(dst []int, i int) []int {
				return append(dst, [][]int{{1, 1}, {1, 2}, {3}, {4}, {0}, {}, {0}}[i]...)
			},
		},
		Label:    func(i int) string { return labels[i] },
		MoveName: func(m stategraph.Transition[int]) string { return labels[m.Index] },
	})
	towers, _ := hanoi.New(hanoi.Options{})
	chart, _ := graphfile.Read(strings.NewReader("flowchart\na[One] --- b[Same] -->|go| c[Same]\nd"), "", graphfile.Options{From: "one", To: "c"})
	whole := puzzles.View{Kind: puzzles.WholeView}
	for _, p := range []*puzzles.Puzzle{awkward, towers, chart} {
		for _, written := range []render.Format{render.DOT, render.CSV, render.JSON, render.GraphML} {
			g, text := export(t, p, whole, written)
			back, err := graphfile.Read(strings.NewReader(text), "", graphfile.Options{})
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

func TestExportsMarkDeadEndsAndKeepLabels(t *testing.T) {
	p, err := graphfile.Read(strings.NewReader(`{"directed": true, "nodes": [{"id": 7}, {"id": 8, "label": "stuck"}], "links": [{"source": 7, "target": 8}]}`), "", graphfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for format, want := range map[render.Format]string{
		render.DOT:     `1 [label=stuck, name=8, class=dead_end`,
		render.JSON:    `"label": "stuck", "name": "8", "distance": 0, "dead_end": true`,
		render.GraphML: `stuck</data><data key="node_name">8</data><data key="node_distance">0</data><data key="node_dead_end">true`,
		render.CSV:     "7,8,directed,,,0,1,0,0,,dead_end,7,stuck",
	} {
		if _, got := export(t, p, puzzles.View{}, format); !strings.Contains(got, want) {
			t.Errorf("%s lacks %s:\n%s", format, want, got)
		}
	}
}

func TestDOTKeepsWhatIsNoState(t *testing.T) {
	p, _ := graphfile.Read(strings.NewReader(`digraph { i [shape=point]; i -> a; a -> b }`), graphfile.DOT, graphfile.Options{})
	const want = "digraph {\n  i [shape=point]\n  a\n  b [class=dead_end]\n  i -> a\n  a -> b\n}\n"
	if _, got := export(t, p, puzzles.View{}, render.DOT); got != want {
		t.Errorf("got\n%s", got)
	}
}
