package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"

	"example.com/wend/internal/spill"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/stategraph"
)

func TestMain(m *testing.M) {
	beam.Init()
	quieten("direct")
	os.Exit(m.Run())
}

// prepare returns a command line's request and puzzle, and the census in memory.
func prepare(t *testing.T, line string) (*request, *puzzles.Puzzle, []int64) {
	t.Helper()
	r, err := parse(strings.Fields(line), io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	if r.Spec, err = r.Spec.Pack(t.Context(), catalog.Env{}); err != nil {
		t.Fatal(err)
	}
	p, _ := catalog.New(t.Context(), r.Spec, catalog.Env{})
	if r.Symmetry {
		p = p.Reduced()
	}
	layers, err := p.Census(t.Context(), stategraph.Limits{Layers: r.depth + 1})
	if err != nil {
		t.Fatal(err)
	}
	return r, p, layers
}

func command(t *testing.T, line string) (layers []int64, status int, notes string) {
	t.Helper()
	return commandUntil(t.Context(), line)
}

func commandUntil(ctx context.Context, line string) (layers []int64, status int, notes string) {
	var stdout, stderr bytes.Buffer
	status = run(ctx, strings.Fields(line+" --json"), nil, &stdout, &stderr)
	var census struct{ Layers []int64 }
	_ = json.Unmarshal(stdout.Bytes(), &census)
	return census.Layers, status, stderr.String()
}

func script(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "puzzle.star")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestProgramsAreRefused(t *testing.T) {
	for _, puzzle := range []string{"rules.py", "program python3 rules.py"} {
		if _, status, notes := command(t, "census "+puzzle+" --spill "+t.TempDir()); status != 2 || !strings.Contains(notes, "Python or a program") {
			t.Errorf("%s gave status %d: %s", puzzle, status, notes)
		}
	}
}

func TestJobsAgreeWithTheCensusInMemory(t *testing.T) {
	agreesWithTheCensusInMemory(t, "")
	agreesWithTheCensusInMemory(t, "--runner direct")
}

func agreesWithTheCensusInMemory(t *testing.T, flags string) {
	t.Helper()
	oneWay := script(t, "start = 1\ndef moves(n):\n  return [(3 * n + 1) % 3001, 5 * n % 3001]\n")
	for _, puzzle := range []string{"hanoi --pegs 4 --disks 5 --depth 9", "peg --symmetry", oneWay} {
		line := "census " + puzzle + " " + flags + " --grain 30 --spill " + t.TempDir()
		_, _, want := prepare(t, line)
		if got, status, notes := command(t, line); status != 0 || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v\n%s", puzzle, got, want, notes)
		}
	}
}

func TestAStepThatFailsCostsOnlyItsLayer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { failsOneStep(t, "peg --runner direct") })
}

func failsOneStep(t *testing.T, args string) {
	t.Helper()
	var receipts atomic.Int64
	line := "census " + args + " --grain 30 --spill " + newSimulation(t).folder(func(verb, key string) error {
		if verb == "write" && strings.HasSuffix(key, spill.ReceiptEnding) && receipts.Add(1) == 9 {
			return errors.New("the network is down")
		}
		return nil
	})
	_, _, want := prepare(t, line)
	_, status, before := command(t, line)
	if status != 2 || !strings.Contains(before, "the network is down") {
		t.Fatalf("status %d:\n%s", status, before)
	}
	got, _, after := command(t, line)
	lines := strings.Split(before, "\n")
	if lastDone := lines[len(lines)-3]; !slices.Equal(got, want) || !strings.Contains(after, lastDone) || strings.Contains(after, "layer 0") {
		t.Errorf("got %v, want %v, after\n%s\nand\n%s", got, want, before, after)
	}
}

func TestAWorkerWithOtherRulesIsRefused(t *testing.T) {
	worker, _, _ := prepare(t, "census hanoi --pegs 4 --disks 5 --spill "+t.TempDir())
	launcher, _, _ := prepare(t, "census hanoi --pegs 4 --disks 4 --spill "+worker.Folder)
	steps, store, err := launcher.open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	_, err = worker.step.jobs("direct", steps, store)(t.Context(), []spill.Task{{Name: "empty"}})
	if err == nil || !strings.Contains(err.Error(), "other rules") {
		t.Errorf("got %v", err)
	}
}

func TestAStepMayRunTwice(t *testing.T) {
	r, _, want := prepare(t, "census hanoi --pegs 4 --disks 5 --depth 9 --spill "+t.TempDir())
	steps, store, err := r.open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	jobs := 0
	got, err := steps.Census(t.Context(), spill.Options{
		Store: store, Memory: 1 << 20, Workers: 2, Grain: 8, Progress: func(int, int64, int64) {},
		Enough: func(layers int, _ int64) bool { return layers == len(want) },
		Runner: func(ctx context.Context, tasks []spill.Task) ([]spill.Result, error) {
			jobs++
			results, err := r.step.jobs("direct", steps, store)(ctx, slices.Repeat(tasks, 2))
			return results[:len(results)/2], err
		},
	})
	if err != nil || !slices.Equal(got, want) || jobs < 4 {
		t.Errorf("%d jobs gave %v, %v; want %v", jobs, got, err, want)
	}
}

func TestEitherCommandFinishesTheOthersFolder(t *testing.T) {
	line := "census peg --runner direct --grain 30 --spill " + t.TempDir()
	r, p, want := prepare(t, line)
	onDisk, _ := p.Spill()
	for _, depth := range []string{"7", "10"} {
		layers, status, notes := command(t, line+" --depth "+depth)
		got, err := onDisk.Census(t.Context(), r.Folder, r.Spec.Identity(false), stategraph.Limits{Layers: len(layers) + 1})
		if status != 0 || err != nil || !slices.Equal(got, want[:len(layers)+1]) {
			t.Fatalf("got %v and then %v, %v; want %v\n%s", layers, got, err, want, notes)
		}
	}
}

func TestMistakesGetOneLine(t *testing.T) {
	failing := script(t, "start = 1\ndef moves(n):\n  return [n + 1, n + 2, n + 0 // (n - 29)]\n")
	folder := newSimulation(t).folder(nil)
	busy, _ := openStore(t.Context(), folder)
	_, unlock, err := busy.Lock(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer unlock()
	for line, want := range map[string]string{
		"solve hanoi":                                         "begin with the verb",
		"census hanio":                                        "did you mean",
		"census hanoi":                                        "--spill must",
		"census hanoi --disks 0":                              "at least 1",
		"census hanoi --spill ftp://a":                        "gs://",
		"census hanoi --spill " + folder:                      "in use",
		"census hanoi --spill a --runner flunk":               "--runner must be",
		"census hanoi --spill a --project b":                  "--project needs --runner",
		"census hanoi --spill a --runner flink --async=false": "--async cannot",
		"census " + failing + " --runner direct --grain 1 --spill " + t.TempDir(): "puzzle.star:3",
		"census " + failing + " --grain 1 --spill " + t.TempDir():                 "puzzle.star:3",
	} {
		_, status, notes := command(t, line)
		lines := strings.Split(strings.TrimSpace(notes), "\n")
		if status != 2 || !strings.Contains(lines[len(lines)-1], want) {
			t.Errorf("%s: status %d, and\n%s", line, status, notes)
		}
	}
}
