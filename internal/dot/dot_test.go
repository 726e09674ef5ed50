package dot

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"runtime"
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
		`label=<\N of <b>\G</b>\n>`:                            `a of G\n`,
		`label="\N of \G\E, \T \\N"`:                           `a of G, T \N`,
		`shape=record, label="<f0> left|{mid\|dle|right}"`:     "left mid|dle right",
	} {
		g, _ := Parse("graph G { a [" + attributes + "] }")
		if got, _ := g.NodeText(&g.Nodes[0]); got != want {
			t.Errorf("%s reads as %q, want %q", attributes, got, want)
		}
	}
}

func TestEscapesOnAnEdge(t *testing.T) {
	g, _ := Parse(`digraph G { a:p -> b [label="\T to \H (\E) \G \N", xlabel=<<i>\E</i>>] }`)
	if got := g.EdgeText(&g.Edges[0], "label") + "; " + g.EdgeText(&g.Edges[0], "xlabel"); got != "a to b (a:p->b) G N; a:p->b" {
		t.Errorf("got %q", got)
	}
}

func TestDefaultsAgreeWithGraphviz(t *testing.T) {
	gvpr, random := testenv.Program(t, "gvpr"), rand.New(rand.NewPCG(1, 2))
	var statements func(depth int) string
	statements = func(depth int) (text string) {
		for range 8 {
			attribute := fmt.Sprintf("[%c=%d];", "xy"[random.IntN(2)], random.IntN(100))
			text += []string{"node" + attribute, fmt.Sprintf("n%d;", random.IntN(60)), fmt.Sprintf("n%d%s", random.IntN(60), attribute)}[random.IntN(3)]
			if depth < 2 && random.IntN(2) == 0 {
				text += fmt.Sprintf("subgraph s%d { %s }", random.IntN(2), statements(depth+1))
			}
		}
		return text
	}
	for range 20 {
		text := `graph { node [x="", y=""]; ` + statements(0) + "}"
		g, _ := Parse(text)
		var got strings.Builder
		for _, n := range g.Nodes {
			y, _ := n.All().Get("y")
			fmt.Fprintf(&got, "%s:%s:%s\n", n.Name, n.Value("x"), y.Value)
		}
		list := exec.CommandContext(t.Context(), gvpr, `N { print($.name, ":", $.x, ":", $.y) }`)
		list.Stdin = strings.NewReader(text)
		if want, err := list.Output(); got.String() != string(want) {
			t.Fatalf("%s\nwe have\n%s\nand Graphviz (%v)\n%s", text, &got, err, want)
		}
	}
}

func TestManyDefaultsAreNotCopied(t *testing.T) {
	var text strings.Builder
	for i := range 20_000 {
		if i%10 == 0 {
			fmt.Fprintf(&text, "node [a%d=1]\n", i)
		}
		fmt.Fprintf(&text, "n%d [label=x]\n", i)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	g, err := Parse("graph {" + text.String() + "}")
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; err != nil || taken > 20<<20 || len(g.Nodes[19_999].All()) != 2001 {
		t.Errorf("parsing took %d bytes: %v", taken, err)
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
