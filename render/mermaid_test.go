package render

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/wend/internal/english"
	"example.com/wend/internal/testenv"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile"
	"example.com/wend/puzzles/hanoi"
)

// mermaidPage parses one flowchart and draws another, and leaves in the page the labels that it drew, or its error.
const mermaidPage = `<script src="file://%s"></script><output></output><script type="module">
const [parsed, drawn] = %s;
try {
  await mermaid.parse(parsed);
  const stage = document.createElement("div");
  stage.innerHTML = (await mermaid.render("drawn", drawn)).svg.replaceAll(/<br ?\/?>/g, " ");
  document.querySelector("output").textContent = JSON.stringify([...stage.querySelectorAll(".node")].map((node) => node.textContent));
} catch (error) {
  document.querySelector("output").textContent = error;
}
</script>`

func TestMermaidItselfShowsEveryLabel(t *testing.T) {
	d, library := newDesk(t), must(filepath.Abs("testdata/mermaid/node_modules/mermaid/dist/mermaid.min.js"))
	if _, err := os.Stat(library); err != nil {
		testenv.Missing(t, "Mermaid is not installed: run npm ci in render/testdata/mermaid")
	}
	labels := slices.Concat(plainLabels, exoticLabels)
	large := write(t, show(t, must(hanoi.New(hanoi.Options{Disks: 5})), puzzles.WholeView, Options{Theme: Dark}), Mermaid)
	awkward := write(t, show(t, trail(labels), puzzles.WholeView, Options{}), Mermaid)
	page := d.browse(fmt.Sprintf(mermaidPage, library, must(json.Marshal([]string{string(large), string(awkward)}))), "--dump-dom")
	output := html.UnescapeString(regexp.MustCompile(`(?s)<output>(.*)</output>`).FindStringSubmatch(page)[1])
	var shown []string
	if err := json.Unmarshal([]byte(output), &shown); err != nil || len(shown) != len(labels) {
		t.Fatalf("Mermaid gave %s", output)
	}
	for i := range labels {
		shown[i], labels[i] = english.OneLine(shown[i]), english.OneLine(labels[i])
	}
	wantAll(t, "Mermaid's drawing", shown, labels)
}

func TestMermaidReadsBackAsTheSameGraph(t *testing.T) {
	const named = `digraph { a [label=twin]; b [label=twin, shape=doublecircle]; c [shape=doublecircle]; alone
		i [shape=point]; i -> a; a -> b [w=2, label="x (1)"]; a -> b [w=0.25]; b -> c [w="1e-7", dir=both]; c -> c [w=3] }`
	facts := func(s *Scene) (facts []string) {
		key := func(node int) string { return s.graph.State(node).Label() }
		for node, role := range s.diagram.Nodes {
			facts = append(facts, fmt.Sprintf("%q %q %v", key(node), s.diagram.Label(node), role.Names()))
			for e := range s.diagram.Leaving(node) {
				if facts = append(facts, fmt.Sprintf("%q to %q at %v", key(node), key(e.To), e.Cost)); s.diagram.Directed {
					facts[len(facts)-1] += s.diagram.EdgeName(e)
				}
			}
		}
		slices.Sort(facts)
		return append(facts, s.diagram.Title)
	}
	for _, p := range []*puzzles.Puzzle{
		trail(slices.Concat(plainLabels, exoticLabels)),
		must(graphfile.Read(strings.NewReader(named), graphfile.DOT, graphfile.Options{Cost: "w"})),
		must(hanoi.New(hanoi.Options{})),
	} {
		s, options := show(t, p, puzzles.WholeView, Options{}), graphfile.Options{}
		if p.Describe().HasCosts {
			options.Cost = "cost"
		}
		back := show(t, must(graphfile.Read(bytes.NewReader(write(t, s, Mermaid)), "", options)), puzzles.WholeView, Options{})
		if got, want := facts(back), facts(s); !slices.Equal(got, want) {
			t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
	}
}
