package spill

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func checkKind[K key](t *testing.T, kind keyKind[K], draw func(*rand.Rand) K) {
	t.Helper()
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 2))
		keys := make([]K, random.IntN(3000))
		for i := range keys {
			keys[i] = draw(random)
		}
		want := slices.Sorted(slices.Values(keys))
		if got := kind.sort(slices.Clone(keys), make([]K, len(keys))); !slices.Equal(got, want) {
			t.Fatalf("seed %d: the keys are out of order", seed)
		}
		want = slices.Compact(want)
		if sieved := kind.newSieve()(keys); !slices.Equal(slices.Compact(slices.Sorted(slices.Values(sieved))), want) {
			t.Fatalf("seed %d: the sieve lost a key", seed)
		}
		got := make([]K, len(want))
		kind.unpack(got, kind.pack([]byte("head"), want)[4:])
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d: the keys do not unpack", seed)
		}
	}
}

func TestKeysSortAndPack(t *testing.T) {
	checkKind(t, words{}, func(r *rand.Rand) uint64 { return r.Uint64() >> r.IntN(65) << r.IntN(8) })
	checkKind(t, texts{}, func(r *rand.Rand) string {
		return strings.Repeat("a", r.IntN(3)*100) + string([]byte{byte(r.IntN(2)), byte(r.IntN(256)), 255})[:r.IntN(4)]
	})
}

func checkLayout[S comparable](t *testing.T, isWord bool, states ...S) {
	t.Helper()
	l, err := layOut[S]()
	if err != nil || l.fitsWord() != isWord {
		t.Fatalf("%T: fits a word: %v, %v", states, l.fitsWord(), err)
	}
	for _, s := range states {
		if l.fromText(l.text(s)) != s || isWord && l.fromWord(l.word(s)) != s {
			t.Errorf("%v does not read back", s)
		}
	}
}

func TestPlainStatesReadBack(t *testing.T) {
	type small struct {
		on    bool
		_     byte
		cells [2]int8
		count int32
	}
	type large struct {
		a, b  string
		inner [2]small
		share float32
		n     uint
	}
	checkLayout(t, true, 0, -1, math.MaxInt32)
	checkLayout(t, true, small{}, small{on: true, cells: [2]int8{-1, 7}, count: -5})
	checkLayout(t, false, large{}, large{a: "ab"}, large{a: "a", b: "b", inner: [2]small{1: {count: 9}}, share: -0.5, n: math.MaxUint})
	if l, _ := layOut[float64](); l.word(math.Copysign(0, -1)) != l.word(0) {
		t.Error("minus zero is another state")
	}
	if _, err := layOut[struct{ next *int }](); err == nil || !strings.Contains(err.Error(), "*int") {
		t.Errorf("a pointer gave %v", err)
	}
}
