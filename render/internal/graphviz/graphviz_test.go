package graphviz

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

func TestConcurrentJobsAgree(t *testing.T) {
	outputs := make([][]byte, 8)
	var jobs sync.WaitGroup
	for i := range outputs {
		jobs.Go(func() {
			outputs[i], _ = Run(t.Context(), Job{DOT: []byte("digraph { a -> b -> c -> a }"), Engine: "dot", Format: "plain", Quick: i > 0})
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

func TestNoFileIsRead(t *testing.T) {
	secret := filepath.Join(t.TempDir(), "secret.svg")
	if err := os.WriteFile(secret, []byte("<?xml version=\"1.0\"?>\n<svg width=\"777pt\" height=\"777pt\"></svg>"), 0o600); err != nil {
		t.Fatal(err)
	}
	output, _ := Run(t.Context(), Job{DOT: fmt.Appendf(nil, "digraph { a [image=%q] }", secret), Engine: "dot", Format: "svg"})
	if bytes.Contains(output, []byte("<image")) {
		t.Errorf("Graphviz read the file: %s", output)
	}
}
