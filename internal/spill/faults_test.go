package spill

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"sync"
	"testing"
	"testing/iotest"
)

// A memory is a store that knows what a power cut would leave of it.
type memory struct {
	mutex sync.Mutex
	// files is what a reader sees. Of those, whole were written as durable, and synced is whole as of the last Sync.
	files, whole, synced map[string][]byte
	// before is called ahead of each change, and may refuse it.
	before func() error
}

func newMemory() *memory { return memoryOf(map[string][]byte{}) }

func memoryOf(files map[string][]byte) *memory {
	return &memory{files: maps.Clone(files), whole: maps.Clone(files), synced: maps.Clone(files), before: func() error { return nil }}
}

func (m *memory) String() string { return "memory" }
func (m *memory) Lock(ctx context.Context) (context.Context, func(), error) {
	return ctx, func() {}, nil
}

func (m *memory) change(apply func()) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	err := m.before()
	if err == nil {
		apply()
	}
	return err
}

func (m *memory) Open(_ context.Context, name string) (io.ReadCloser, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if data, ok := m.files[name]; ok {
		return io.NopCloser(bytes.NewReader(data)), nil
	}
	return nil, fs.ErrNotExist
}

func (m *memory) Write(_ context.Context, name string, durable bool, write func(io.Writer) error) error {
	var data bytes.Buffer
	if err := write(&data); err != nil {
		return err
	}
	return m.change(func() {
		m.files[name], m.whole[name] = data.Bytes(), data.Bytes()
		if !durable {
			m.whole[name] = data.Bytes()[:data.Len()/2]
		}
	})
}

func (m *memory) Sync(context.Context) error {
	return m.change(func() { m.synced = maps.Clone(m.whole) })
}

func (m *memory) Remove(_ context.Context, name string) error {
	return m.change(func() {
		delete(m.files, name)
		delete(m.whole, name)
	})
}

func (m *memory) List(context.Context) ([]string, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.Sorted(maps.Keys(m.files)), nil
}

// wrecks returns what a kill would leave, and what power cuts would if they let the worst changes through.
func (m *memory) wrecks() map[string]*memory {
	onlyManifest, onlyRemovals := memoryOf(m.synced), memoryOf(m.synced)
	if data, ok := m.whole[ManifestName]; ok {
		onlyManifest.files[ManifestName] = data
	}
	maps.DeleteFunc(onlyRemovals.files, func(name string, _ []byte) bool { return m.files[name] == nil })
	return map[string]*memory{"a kill": memoryOf(m.files), "a cut that keeps the manifest": onlyManifest, "a cut that keeps removals": onlyRemovals}
}

// resume finishes a census, and checks that it need not make again the layers that it had got to.
func resume(t *testing.T, what string, steps *Steps, store Store, had int, want []int64) {
	t.Helper()
	o, from := tiny(store), -1
	o.Grain, o.Memory = 1<<20, 1<<20
	o.Progress = func(layer int, _, _ int64) {
		if from < 0 {
			from = layer
		}
	}
	if got, err := steps.Census(t.Context(), o); err != nil || !slices.Equal(got, want) || from < had {
		t.Fatalf("after %s with %d layers, it went on from %d to %v, %v; want %v", what, had, from, got, err, want)
	}
}

func TestACensusSurvivesAFaultAtEveryWrite(t *testing.T) {
	errFull := errors.New("the disk is full")
	eachKind(t, func(t *testing.T, reach Reach, newSteps func(Space[int]) *Steps) {
		t.Parallel()
		sp := randomSpace(3, 200, reach)
		steps, want := newSteps(sp), plainCensus(sp)
		for at, met := 0, true; met; at += 1 + 20*bit(testing.Short()) {
			store, changes, had := newMemory(), 0, 0
			ctx, interrupt := context.WithCancel(t.Context())
			met = false
			// Faults take turns: one that passes, one that lasts, and Ctrl-C.
			store.before = func() error {
				changes++
				if changes == at+1 {
					met = true
					for what, wreck := range store.wrecks() {
						resume(t, what, steps, wreck, had, want)
					}
				}
				switch {
				case at%3 == 0 && changes == at+1, at%3 == 1 && met:
					return errFull
				case at%3 == 2 && met:
					interrupt()
				}
				return nil
			}
			o := tiny(store)
			o.Memory = 1 << 10 // too little for most sprints
			o.Progress = func(layer int, _, _ int64) { had = layer }
			got, err := steps.Census(ctx, o)
			interrupt()
			isReported := errors.Is(err, errFull) || at%3 == 2 && (err == nil || errors.Is(err, context.Canceled))
			if !slices.Equal(got, want[:len(got)]) || met && !isReported || err == nil && len(got) < len(want) {
				t.Fatalf("fault %d: got %v, %v; want %v", at, got, err, want)
			}
			resume(t, "a failure", steps, memoryOf(store.files), len(got), want)
			if !met && changes < 60 {
				t.Errorf("the census made only %d changes", changes)
			}
		}
	})
}

// dropping is a store whose connection fails in every shard.
type dropping struct {
	*memory
	cause error
}

func (d dropping) Open(ctx context.Context, name string) (io.ReadCloser, error) {
	file, err := d.memory.Open(ctx, name)
	if err != nil || name == ManifestName {
		return file, err
	}
	return io.NopCloser(io.MultiReader(io.LimitReader(file, 10), iotest.ErrReader(d.cause))), nil
}

func TestADroppedConnectionIsNotDamage(t *testing.T) {
	for _, end := range []error{io.EOF, io.ErrUnexpectedEOF} {
		store := dropping{newMemory(), fmt.Errorf("the connection dropped: %w", end)}
		if _, err := asWords(randomSpace(1, 300, LastLayer)).Census(t.Context(), tiny(store)); !errors.Is(err, store.cause) {
			t.Errorf("got %v", err)
		}
	}
}

func TestDamageNeverGivesAWrongCount(t *testing.T) {
	eachKind(t, func(t *testing.T, reach Reach, newSteps func(Space[int]) *Steps) {
		sp, store := randomSpace(3, 400, reach), newMemory()
		steps, want := newSteps(sp), plainCensus(sp)
		if _, err := steps.Census(t.Context(), stopAfter(tiny(store), 7)); err != nil {
			t.Fatal(err)
		}
		m, _ := loadManifest(t.Context(), store, manifest{Identity: "sample", Fingerprint: steps.Fingerprint()})
		other := store.files[m.Frontier[0].Name]
		for name, data := range store.files {
			versions := [][]byte{nil, {}, data[:len(data)/2], make([]byte, len(data))}
			if !bytes.Equal(data, other) {
				versions = append(versions, other)
			}
			for i := 0; i < len(data)-1; i += 1 + len(data)/16 {
				versions = append(versions, slices.Concat(data[:i], []byte{data[i] ^ 1}, data[i+1:]))
			}
			isNeeded := name == ManifestName || slices.ContainsFunc(m.Frontier, func(s Shard) bool { return s.Name == name })
			for _, version := range versions {
				damaged := memoryOf(store.files)
				damaged.files[name] = version
				if version == nil && name != ManifestName {
					delete(damaged.files, name)
				}
				got, err := steps.Census(t.Context(), tiny(damaged))
				if !errors.Is(err, ErrDamaged) && (isNeeded || err != nil || len(got) < len(want)) || !slices.Equal(got, want[:len(got)]) {
					t.Fatalf("with %s as %q: got %v, %v", name, version, got, err)
				}
			}
		}
	})
}
