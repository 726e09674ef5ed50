package render

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

func TestAGraphMayBeBuiltByHand(t *testing.T) {
	ring, _, _ := stategraph.Explore(t.Context(), stategraph.Space[int]{
		Starts: []int{0}, Next: func(dst []int, i int) []int { return append(dst, (i+1)%3) },
	}, stategraph.Limits{})
	s := must(New(&puzzles.Graph{Graph: ring, Caption: "A ring"}, Options{}))
	for _, format := range Formats() {
		write(t, s, format)
	}
	wantAll(t, "SVG", xmlTexts(t, write(t, s, SVG), "text"), []string{"A ring", "0", "1", "2", "start"})

	for _, broken := range []*puzzles.Graph{
		nil, {}, {Graph: ring, Depth: []int{0}}, {Graph: ring, View: puzzles.LayersView}, {Graph: ring, Solution: []stategraph.Arc{{From: 0, To: 7}}},
	} {
		if _, err := New(broken, Options{}); err == nil {
			t.Errorf("%+v gave no error", broken)
		}
	}
}

// Only render.go and live.go, which take a graph or a puzzle and ask for its diagram, may know what is being drawn.
func TestPaintersKnowOnlyTheDiagram(t *testing.T) {
	forbidden := regexp.MustCompile(`wend/puzzles"|\b[A-Z]\w+View\b|\.Imported\b|\bstategraph\.(Graph|Arc)\b`)
	files, _ := filepath.Glob("*.go")
	for _, file := range files {
		if found := forbidden.Find(must(os.ReadFile(file))); found != nil && file != "render.go" && file != "live.go" && !strings.HasSuffix(file, "_test.go") {
			t.Errorf("%s mentions %s", file, found)
		}
	}
}
