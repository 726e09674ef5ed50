package graphfile_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile"
	"example.com/wend/render"
	"example.com/wend/stategraph"
)

// switches returns a machine with a region for each switch. Its label makes each switch's event from its number.
func switches(count int, label string) *strings.Reader {
	regions := make([]string, count)
	for i := range regions {
		regions[i] = strings.ReplaceAll("[*] --> off#\noff# --> on# : "+label+"\non# --> off# : "+label+"\n", "#", fmt.Sprint(i))
	}
	return strings.NewReader("stateDiagram-v2\n" + strings.Join(regions, "--\n"))
}

func TestABillionStatesAreNotBuiltInAdvance(t *testing.T) {
	p, err := graphfile.Read(switches(30, "flip#"), "", graphfile.Options{To: "on29, on7"})
	if err != nil {
		t.Fatal(err)
	}
	if solution, err := p.Solve(t.Context(), unlimited); err != nil || solution.Len != 2 {
		t.Errorf("got %v and %v", solution, err)
	}
	if _, err := p.Graph(t.Context(), stategraph.Limits{States: 1000}); !errors.Is(err, stategraph.ErrLimit) {
		t.Errorf("got %v", err)
	}
}

func TestWhatCannotBeListedIsRefused(t *testing.T) {
	for want, read := range map[string]func() (*puzzles.Puzzle, error){
		"one state in each region": func() (*puzzles.Puzzle, error) {
			return graphfile.Read(switches(30, "flip#"), "", graphfile.Options{From: "on3"})
		},
		"more than 4,096 ways": func() (*puzzles.Puzzle, error) {
			return graphfile.Read(switches(30, "flip [ok#]"), "", graphfile.Options{})
		},
		"more than 200 deep": func() (*puzzles.Puzzle, error) {
			var text strings.Builder
			for i := range 201 {
				fmt.Fprintf(&text, "state s%d {\n", i)
			}
			return graphfile.Read(strings.NewReader(text.String()), graphfile.PlantUML, graphfile.Options{})
		},
		"elements are nested": func() (*puzzles.Puzzle, error) {
			return graphfile.Read(strings.NewReader("<scxml>"+strings.Repeat("<state>", 201)), "", graphfile.Options{})
		},
	} {
		if _, err := read(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEachOfSeveralGoalsPicksOutTheStatesThatHoldIt(t *testing.T) {
	p, _ := graphfile.Read(switches(3, "flip#"), "", graphfile.Options{})
	p, err := p.To(puzzles.Target{States: []string{"on0", "on1, on2"}})
	if err != nil {
		t.Fatal(err)
	}
	if g, err := p.Graph(t.Context(), unlimited); err != nil || len(g.Goals()) != 5 {
		t.Errorf("got %v and %v", g.Goals(), err)
	}
}

func TestAMachinesExportsReadBack(t *testing.T) {
	whole := puzzles.View{Kind: puzzles.WholeView}
	for _, r := range readings(t) {
		p, err := graphfile.Read(r.input())
		if err != nil || p.Describe().Noun != "state" || strings.Contains(r.name, " ") {
			continue
		}
		if _, err := p.Graph(t.Context(), unlimited); err != nil {
			continue
		}
		for _, written := range []render.Format{render.DOT, render.JSON} {
			g, text := export(t, p, whole, written)
			back, err := graphfile.Read(strings.NewReader(text), "", graphfile.Options{})
			if err != nil {
				t.Fatalf("%s as %s: %v", r.name, written, err)
			}
			if again, _ := export(t, back, whole, written); !slices.Equal(describe(again), describe(g)) {
				t.Errorf("%s as %s reads back as\n%q, not\n%q", r.name, written, describe(again), describe(g))
			}
		}
	}
}

func TestNestedDOTIsWrittenBackWithItsRoute(t *testing.T) {
	const text = `digraph { subgraph cluster_on { on [shape=point]; idle } on -> idle; off -> on [label=go]; on -> off [label=stop] }`
	p, err := graphfile.Read(strings.NewReader(text), graphfile.DOT, graphfile.Options{From: "off", To: "on"})
	if err != nil {
		t.Fatal(err)
	}
	const want = `digraph {
  on [shape=point]
  idle [color="#d55e00", penwidth=3]
  off [color="#d55e00", penwidth=3]
  subgraph cluster_on {
    on
    idle
  }
  on -> idle
  off -> on [label=go, color="#d55e00", penwidth=3]
  on -> off [label=stop]
}
`
	if _, got := export(t, p, puzzles.View{}, render.DOT); got != want {
		t.Errorf("got\n%s", got)
	}
}
