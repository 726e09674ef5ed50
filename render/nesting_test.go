package render

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
)

func machineScene(t *testing.T, text string, kind puzzles.ViewKind) *Scene {
	t.Helper()
	return show(t, must(graphfile.Read(strings.NewReader(text), "", graphfile.Options{})), kind, Options{})
}

const editor = `stateDiagram-v2
[*] --> Editing
state Editing {
  [*] --> Blank
  Blank --> Typing : key
  Typing --> Saving : save
}
Editing --> Help : F1
Editing --> Closed : quit
Help --> Editing : back`

func TestAMoveOutOfABoxIsOneArrowFromItsBorder(t *testing.T) {
	for _, kind := range []puzzles.ViewKind{puzzles.LegibleView, puzzles.WholeView} {
		s := machineScene(t, editor, kind)
		a := must(s.drawing(t.Context(), Pictures))
		var drawn []string
		for i, e := range s.diagram.Edges {
			if route := a.Route(i, e); route != nil {
				drawn = append(drawn, fmt.Sprint(s.diagram.EdgeName(e), isOn(a.Clusters[0].Bounds, route[0]), isOn(a.Clusters[0].Bounds, route[len(route)-1])))
			}
		}
		slices.Sort(drawn)
		if got, want := strings.Join(drawn, ", "), "F1true false, backfalse true, keyfalse false, quittrue false, savefalse false"; got != want {
			t.Errorf("%q: the arrows, with whether each end is on the border, are %s", kind, got)
		}
	}
}

// isOn reports whether a point lies on a box's border.
func isOn(box r2.Box, p r2.Vec) bool {
	margin := r2.Vec{X: 5, Y: 5}
	return canvas.Around(box.Center(), r2.Add(box.Size(), margin)).Contains(p) && !canvas.Around(box.Center(), r2.Sub(box.Size(), margin)).Contains(p)
}

// randomMachine writes a machine in SCXML whose states nest at random, with arrows between any two that can have them.
func randomMachine(seed uint64) string {
	random, states := rand.New(rand.NewPCG(seed, 0)), 0
	var state func(depth int) string
	state = func(depth int) string {
		states++
		tag, id, inner := "state", states, ""
		if depth < 3 && states < 14 && random.IntN(2) == 0 {
			tag = []string{"state", "state", "parallel"}[random.IntN(3)]
			for range 2 + random.IntN(2) {
				inner += state(depth + 1)
			}
		}
		for range random.IntN(3) {
			inner += fmt.Sprintf(`<transition event="e%d" target="s%d"/>`, random.IntN(99), 1+random.IntN(states))
		}
		return fmt.Sprintf(`<%s id="s%d">%s</%[1]s>`, tag, id, inner)
	}
	return `<scxml xmlns="http://www.w3.org/2005/07/scxml"><state id="first"><state id="inner"/></state>` + state(0) + state(0) + state(0) + `</scxml>`
}

func TestAStatechartKeepsEverythingInItsBox(t *testing.T) {
	for seed := range uint64(12) {
		s := machineScene(t, randomMachine(seed), puzzles.LegibleView)
		a, nesting := must(s.drawing(t.Context(), Pictures)), s.diagram.Nesting
		bounds := map[*picture.Box]r2.Box{}
		for _, c := range a.Clusters {
			bounds[c.Box] = c.Bounds
			for node, within := range nesting.Within {
				if c.Bounds.Contains(a.Box(node).Min) != c.Holds(within) || c.Bounds.Contains(a.Box(node).Max) != c.Holds(within) {
					t.Errorf("seed %d: %s is on the wrong side of %s", seed, s.diagram.Label(node), c.Name)
				}
			}
		}
		touches := func(box *picture.Box, node int, p r2.Vec) bool {
			return box != nil && isOn(bounds[box], p) || box == nil && isOn(a.Box(node), p)
		}
		for i, e := range s.diagram.Edges {
			border := nesting.Borders[i]
			if route := a.Route(i, e); route != nil && (!touches(border.From, e.From, route[0]) || !touches(border.To, e.To, route[len(route)-1])) {
				t.Errorf("seed %d: %s runs from %v to %v, which are not its ends", seed, s.diagram.EdgeName(e), route[0], route[len(route)-1])
			}
		}
	}
}

func TestRegionsAreSideBySideUnlessAllIsAskedFor(t *testing.T) {
	text := "stateDiagram-v2\n[*] --> Desk\nstate Desk {\n"
	for region := range 30 {
		text += fmt.Sprintf("[*] --> Off%d\nOff%[1]d --> On%[1]d : flip%[1]d\n--\n", region)
		if region == 2 {
			if all := machineScene(t, text[:len(text)-3]+"}", puzzles.WholeView); all.graph.Len() != 8 {
				t.Errorf("three regions have %d states together", all.graph.Len())
			}
		}
	}
	if d := machineScene(t, text[:len(text)-3]+"}", puzzles.LegibleView).diagram; len(d.Nodes) != 60 || len(d.Nesting.Boxes) != 31 {
		t.Errorf("thirty regions have %d cards in %d boxes", len(d.Nodes), len(d.Nesting.Boxes))
	}
}

func TestExportsKeepTheNestingAndEveryMove(t *testing.T) {
	s := machineScene(t, editor, puzzles.WholeView)
	for _, format := range []Format{DOT, Mermaid} {
		back := machineScene(t, string(write(t, s, format)), puzzles.WholeView)
		boxes, nodes := back.diagram.Nesting.Inside(back.diagram.Nesting.Boxes[0])
		if name := back.diagram.Nesting.Boxes[0].Name; name != "Editing" || boxes != nil || len(nodes) != 3 || back.graph.LinkCount() != 9 {
			t.Errorf("%s: %q holds %v, and there are %d moves", format, name, nodes, back.graph.LinkCount())
		}
	}
}
