package dot

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"example.com/wend/internal/testenv"
)

var samples = []string{
	`digraph { "node" -> "a:b" -> "say \"hi\"" -> "x" + "y"; xy -> xy; p, q -> xy }`,
	"strict graph g { a -- b; b -- a [color=red]; a -- a /* loop */ // done\n}",
	`DiGraph { node [shape=box]; a:p:n -> { b c } -> subgraph cluster_0 { label=in; d; { e } } [w=1.5, x=-.5;] label=out }`,
	`digraph { a -> b [key=1]; a -> b [key=1]; a -> b; 2b -> é [label=<<b>x &amp; y</b>>] }`,
	"# note\ngraph { subgraph s { a } b -- subgraph s { c } \"long\\\nname\" \"ends\\\\\" }",
}

func TestCountsAgreeWithGraphviz(t *testing.T) {
	gc := testenv.Program(t, "gc")
	for _, text := range samples {
		g, err := Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		var rewritten strings.Builder
		g.Write(&rewritten)
		for _, input := range []string{text, rewritten.String()} {
			count := exec.CommandContext(t.Context(), gc, "-ne")
			count.Stdin = strings.NewReader(input)
			output, _ := count.Output()
			if want := fmt.Sprint(len(g.Nodes), " ", len(g.Edges), " "); !strings.HasPrefix(strings.Join(strings.Fields(string(output)), " "), want) {
				t.Errorf("%s: we count %s and Graphviz %s", input, want, output)
			}
		}
	}
}

func TestErrorsGiveTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      `line 1: expected "graph" or "digraph", found the end of the file`,
		"graph {\na -> b }":                     "line 2: -> cannot be used here",
		"digraph {\n\na -> ; }":                 `line 3: expected a node or a subgraph, found ";"`,
		"digraph {\na [label=\"x\n\n }":         "line 2: this string is never closed",
		"digraph { a [b] }":                     `line 1: expected "=" after "b"`,
		"digraph { a } b":                       "expected the end of the file",
		"digraph " + strings.Repeat("{", 10000): "nested more than 200 deep",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestTextOfLabels(t *testing.T) {
	for attributes, want := range map[string]string{
		`label="\N\nis &lt;here\\"`:                            "a\nis <here\\",
		`label=<<table><tr><td>x</td><td>y</td></tr></table>>`: "x y",
		`shape=record, label="<f0> left|{mid\|dle|right}"`:     "left mid|dle right",
	} {
		g, _ := Parse("graph { a [" + attributes + "] }")
		if got, _ := g.Nodes[0].Attributes.Text("label", "a"); got != want {
			t.Errorf("%s reads as %q, want %q", attributes, got, want)
		}
	}
}

func FuzzWriteBack(f *testing.F) {
	for _, text := range samples {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := Parse(text)
		if err != nil {
			return
		}
		var rewritten strings.Builder
		g.Write(&rewritten)
		if back, err := Parse(rewritten.String()); err != nil || len(back.Edges) > len(g.Edges) || len(back.Nodes) > len(g.Nodes) {
			t.Fatalf("%q was written as %q: %v", text, rewritten.String(), err)
		}
	})
}
