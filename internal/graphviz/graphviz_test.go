package graphviz

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"
)

func TestConcurrentJobsAgree(t *testing.T) {
	outputs := make([][]byte, 8)
	var jobs sync.WaitGroup
	for i := range outputs {
		jobs.Go(func() {
			outputs[i], _ = Run(t.Context(), Job{DOT: []byte("digraph { a -> b -> c -> a }"), Engine: "dot", Format: "plain"})
		})
	}
	jobs.Wait()
	for _, output := range outputs {
		if !bytes.Contains(output, []byte("edge c a")) || !bytes.Equal(output, outputs[0]) {
			t.Errorf("got %s", output)
		}
	}
}

func TestBadInputIsAnError(t *testing.T) {
	for _, text := range []string{"", "digraph { a -> }"} {
		if _, err := Run(t.Context(), Job{DOT: []byte(text), Engine: "dot", Format: "svg"}); err == nil {
			t.Errorf("%q gave no error", text)
		}
	}
}

// imageFile makes an image in a new working folder, which is the root of Graphviz's files.
func imageFile(t *testing.T) string {
	t.Helper()
	t.Chdir(t.TempDir())
	const path = "image.svg"
	if err := os.WriteFile(path, []byte("<?xml version=\"1.0\"?>\n<svg width=\"777pt\" height=\"777pt\"></svg>"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestNoFileIsRead(t *testing.T) {
	for _, form := range []string{
		"digraph { a [image=%q] }",
		"digraph { node [shape=custom, shapefile=%q]; a }",
		"digraph { a [label=<<table><tr><td><IMG SRC=%q/></td></tr></table>>] }",
		"digraph { a -> b [headlabel=<<table><tr><td><img src=%q></img></td></tr></table>>] }",
	} {
		job := Job{DOT: fmt.Appendf(nil, form, imageFile(t)), Engine: "dot", Format: "svg"}
		if output, err := Run(t.Context(), job); err != nil || bytes.Contains(output, []byte("<image")) {
			t.Errorf("%s gave %v: %s", form, err, output)
		}
		if output, _ := runHere(t.Context(), job); !bytes.Contains(output, []byte("<image")) {
			t.Errorf("%s reads no file even when it is let through", form)
		}
	}
}

func TestEnginesRepeatThemselves(t *testing.T) {
	text := []byte("graph {")
	for i := range 60 {
		text = fmt.Appendf(text, " %d -- %d; %d -- %d;", i, (i+1)%60, i, i/3)
	}
	text = append(text, '}')
	first := map[string][]byte{}
	for _, engine := range slices.Repeat([]string{"sfdp", "dot", "neato", "twopi"}, 3) {
		output, err := Run(t.Context(), Job{DOT: text, Engine: engine, Format: "plain"})
		if first[engine] == nil {
			first[engine] = output
		}
		if err != nil || !bytes.Equal(output, first[engine]) {
			t.Errorf("%s gave another layout, or %v", engine, err)
		}
	}
}

func TestOneJobsTroubleIsNotTheNexts(t *testing.T) {
	_, _ = Run(t.Context(), Job{DOT: []byte("digraph { a -> }"), Engine: "dot", Format: "svg"})
	const warnedOf = `graph { a [fixedsize=true, width=0.1, label="too long"] }`
	if _, err := Run(t.Context(), Job{DOT: []byte(warnedOf), Engine: "dot", Format: "svg"}); err != nil {
		t.Error(err)
	}
}

func TestARunnerGetsAllButQuickJobs(t *testing.T) {
	ctx := WithRunner(t.Context(), func(context.Context, Job) ([]byte, error) { return []byte("elsewhere"), nil })
	for _, c := range []struct {
		engine           string
		quick, elsewhere bool
	}{{"dot", true, false}, {"dot", false, true}, {"sfdp", true, true}} {
		output, err := Run(ctx, Job{DOT: []byte("graph { a }"), Engine: c.engine, Format: "plain", Quick: c.quick})
		if err != nil || (string(output) == "elsewhere") != c.elsewhere {
			t.Errorf("%+v gave %q, %v", c, output, err)
		}
	}
}
