package spill

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// randomSpace returns a seeded graph in which moves lead back no farther than the reach.
func randomSpace(seed uint64, n int, reach Reach) Space[int] {
	random, next := rand.New(rand.NewPCG(seed, 1)), make([][]int, n)
	width := max(2, n/16)
	for from := range n {
		for range 1 + random.IntN(4) {
			to := (from/width+1)*width + random.IntN(width)
			if reach == AnyLayer && random.IntN(4) == 0 {
				to = random.IntN(from + 1)
			}
			if to < n {
				next[from] = append(next[from], to)
			}
			if to < n && reach == LastLayer {
				next[to] = append(next[to], from)
			}
		}
	}
	return Space[int]{
		Starts: []int{1, 0, 1}, Reach: reach, Err: func() error { return nil },
		Next:  func(dst []int, s int) []int { return append(dst, next[s]...) },
		Weigh: func(states []int) int64 { return int64(len(states)) },
	}
}

// plainCensus is the independent method.
func plainCensus(sp Space[int]) (layers []int64) {
	depth := map[int]int{0: 0, 1: 0}
	for queue := []int{0, 1}; len(queue) > 0; queue = queue[1:] {
		if depth[queue[0]] == len(layers) {
			layers = append(layers, 0)
		}
		layers[depth[queue[0]]]++
		for _, to := range sp.Next(nil, queue[0]) {
			if _, seen := depth[to]; !seen {
				depth[to], queue = depth[queue[0]]+1, append(queue, to)
			}
		}
	}
	return layers
}

// asWords scatters the states over all 64 bits, and asTexts makes strings of many lengths, the empty one too.
func asWords(sp Space[int]) *Steps {
	const odd, inverse = 0x9e3779b97f4a7c15, 0xf1de83e19937733d
	return newSteps(convert(sp, func(s int) uint64 { return uint64(s) * odd }, func(k uint64) int { return int(k * inverse) }), words{})
}

func asTexts(sp Space[int]) *Steps {
	encode := func(s int) string { return strings.Repeat("\x00", s%5) + strings.TrimLeft(strconv.Itoa(s), "0") }
	return newSteps(convert(sp, encode, func(k string) int {
		s, _ := strconv.Atoi(strings.TrimLeft(k, "\x00"))
		return s
	}), texts{})
}

// tiny makes a small space take every path: sprints, many buckets, many runs, and merges of merges.
func tiny(store Store) Options {
	return Options{
		Store: store, Identity: "sample", Memory: 8 << 10, Workers: 2, Grain: 4,
		Enough: func(int, int64) bool { return false }, Progress: func(int, int64, int64) {},
	}
}

func eachKind(t *testing.T, test func(t *testing.T, reach Reach, steps func(Space[int]) *Steps)) {
	for reach, name := range []string{"graded", "reversible", "one-way"} {
		t.Run(name+"/words", func(t *testing.T) { test(t, Reach(reach), asWords) })
		t.Run(name+"/texts", func(t *testing.T) { test(t, Reach(reach), asTexts) })
	}
}

func TestCensusAgreesWithAPlainSearch(t *testing.T) {
	eachKind(t, func(t *testing.T, reach Reach, steps func(Space[int]) *Steps) {
		for seed := range uint64(12 - 7*bit(testing.Short())) {
			sp, store := randomSpace(seed, 40<<(seed%8), reach), newMemory()
			o := tiny(store)
			o.Grain, o.Memory, o.Workers = 1<<(seed%4*3), 8<<10<<(seed%3*6), 1+int(seed%5)
			got, err := steps(sp).Census(t.Context(), o)
			if want := plainCensus(sp); err != nil || !slices.Equal(got, want) {
				t.Fatalf("seed %d: got %v, %v; want %v", seed, got, err, want)
			}
			if left, _ := store.List(t.Context()); !slices.Equal(left, []string{ManifestName}) {
				t.Fatalf("seed %d: a finished census leaves %v", seed, left)
			}
		}
	})
}

func TestEveryTaskMayRunTwice(t *testing.T) {
	eachKind(t, func(t *testing.T, reach Reach, newSteps func(Space[int]) *Steps) {
		sp, store := randomSpace(1, 3000, reach), newMemory()
		o := tiny(store)
		o.Runner = func(ctx context.Context, tasks []Task) (results []Result, err error) {
			for _, task := range tasks {
				first, err1 := newSteps(sp).Do(ctx, store, task)
				second, err2 := newSteps(sp).Do(ctx, store, task)
				if err := errors.Join(err1, err2); err != nil || fmt.Sprint(first) != fmt.Sprint(second) {
					t.Fatalf("task %s gave %v and then %v (%v)", task.Name, first, second, err)
				}
				results = append(results, first)
			}
			return results, nil
		}
		if got, err := newSteps(sp).Census(t.Context(), o); err != nil || !slices.Equal(got, plainCensus(sp)) {
			t.Errorf("got %v, %v", got, err)
		}
	})
}

func TestNoRunTakesAnothersNames(t *testing.T) {
	store, names := newMemory(), map[string]bool{}
	o := tiny(store)
	o.Memory = 1 << 7 // too little for a run in memory
	o.Runner = func(_ context.Context, tasks []Task) ([]Result, error) {
		names[tasks[0].Name] = true
		return nil, errors.ErrUnsupported
	}
	const runs = 3
	for range runs {
		_, _ = asWords(randomSpace(1, 300, LastLayer)).Census(t.Context(), o)
	}
	if len(names) != runs {
		t.Errorf("%d runs began with the tasks %v", runs, names)
	}
}

func stopAfter(o Options, n int) Options {
	o.Enough = func(layers int, _ int64) bool { return layers >= n }
	return o
}

func TestAFolderIsForOneCensusAtATime(t *testing.T) {
	folder := Disk(filepath.Join(t.TempDir(), "new", "folder"))
	sp, o := randomSpace(1, 300, LastLayer), stopAfter(tiny(folder), 5)
	var inUse error
	o.Progress = func(int, int64, int64) { _, inUse = asWords(sp).Census(t.Context(), tiny(folder)) }
	if _, err := asWords(sp).Census(t.Context(), o); err != nil {
		t.Fatal(err)
	}
	renamed := tiny(folder)
	renamed.Identity = "other"
	_, otherName := asWords(sp).Census(t.Context(), renamed)
	_, otherRules := asWords(randomSpace(2, 300, LastLayer)).Census(t.Context(), tiny(folder))
	_, otherKeys := asTexts(sp).Census(t.Context(), tiny(folder))
	if err := os.WriteFile(folder.path(ManifestName), []byte(`{"format":2,"census":[]}`), 0o600); err != nil {
		t.Fatal(err)
	}
	_, newer := asWords(sp).Census(t.Context(), tiny(folder))
	for want, err := range map[string]error{
		"is in use": inUse, "another census, of sample": otherName, "with other rules": otherRules, "holds another census": otherKeys, "in format 2": newer,
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	folder, sp := Disk(t.TempDir()), randomSpace(1, 300, AnyLayer)
	if _, err := asWords(sp).Census(t.Context(), stopAfter(tiny(folder), 5)); err != nil {
		t.Fatal(err)
	}
	names, _ := folder.List(t.Context())
	shard := names[slices.IndexFunc(names, func(name string) bool { return strings.HasSuffix(name, shardEnding) })]
	others := []string{"notes.txt", "1.shard", "census.json", shard + ".bak", "copy of " + shard, "0123456789ab-1-1-0.shard", ManifestName + ".tmp"}
	for _, name := range append(others, Unfinished(shard), Unfinished(ManifestName)) {
		if err := os.WriteFile(folder.path(name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := asWords(sp).Census(t.Context(), tiny(folder)); err != nil {
		t.Fatal(err)
	}
	got, _ := folder.List(t.Context())
	if want := slices.Sorted(slices.Values(append(others, ManifestName, LockName))); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestRulesThatFailLeaveNoWrongLayer(t *testing.T) {
	for _, grain := range []int{1, 1 << 20} {
		sound, store := randomSpace(1, 600, LastLayer), newMemory()
		o := tiny(store)
		o.Grain, o.Memory, o.Workers = grain, 1<<20, 1
		var failure error
		broken := sound
		broken.Err = func() error { return failure }
		broken.Next = func(dst []int, s int) []int {
			if s < 550 {
				return sound.Next(dst, s)
			}
			failure = errors.ErrUnsupported
			return dst
		}
		if layers, err := asWords(broken).Census(t.Context(), o); !errors.Is(err, failure) || len(layers) == 0 {
			t.Fatalf("got %v, %v", layers, err)
		}
		if got, err := asWords(sound).Census(t.Context(), o); err != nil || !slices.Equal(got, plainCensus(sound)) {
			t.Errorf("got %v, %v", got, err)
		}
	}
}
