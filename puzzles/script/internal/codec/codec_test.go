package codec

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

func parse(t *testing.T, a *arena.Arena, source string) value {
	t.Helper()
	v, err := starlark.EvalOptions(&syntax.FileOptions{Set: true}, new(starlark.Thread), "state", source, nil)
	if err != nil {
		t.Fatal(err)
	}
	return a.Borrow(v, nil)
}

func within(t *testing.T, work func(a *arena.Arena)) {
	t.Helper()
	a := arena.New(arena.NewShared())
	if err := a.Try(arena.Unlimited, func() { work(a) }); err != nil {
		t.Fatal(err)
	}
}

// randomState makes states of one shape, which grow stranger with wildness.
func randomState(shape, random *rand.Rand, wildness, depth int) string {
	kind, n := shape.IntN(9-4*(depth/2)), 1+shape.IntN(7)
	if wildness > 0 && random.IntN(20) == 0 {
		strange := []string{"None", "2.0", "2", "-0.5", "1 << 62", "-(1 << 62)", "(1 << 62) - 1", "'long and odd'", "()", "set([2, 1])", "set([1, 2])", "{'a': (1,)}", "{'b': 1.0, 'a': 2}", "{'a': 2, 'b': 1}", "'x' * 300"}
		return strange[random.IntN(len(strange))]
	}
	switch kind {
	case 0:
		return fmt.Sprint(random.IntN(n + 300*wildness))
	case 1:
		return fmt.Sprint(random.Int64N(1<<(8*n)) - 3)
	case 2:
		return []string{"True", "False", "None", "'ab'", "1"}[random.IntN(2+n%4)]
	case 3, 4:
		return fmt.Sprintf("%q", strings.Repeat("ab.#", 9)[random.IntN(4):][:3*n+random.IntN(kind-2)])
	}
	var items strings.Builder
	seed := shape.Uint64()
	for i := range n - random.IntN(1+kind/8*n) {
		items.WriteString(randomState(rand.New(rand.NewPCG(seed, uint64(i*(kind%2)))), random, wildness, depth+1) + ",")
	}
	return "(" + items.String() + ")"
}

func TestCodesAreEqualJustWhenStatesAre(t *testing.T) {
	packed := 0
	for seed := range uint64(150) {
		within(t, func(a *arena.Arena) {
			random, states := rand.New(rand.NewPCG(seed, 1)), make([]value, 40)
			for i := range states {
				states[i] = parse(t, a, randomState(rand.New(rand.NewPCG(seed, 2)), random, i/30, 0))
			}
			c, store, codes := Codec{Arena: a, Form: FormOf(a, states[seed%40])}, new(Store), make([][2]uint64, len(states))
			c.Layout, _ = NewLayout(a, c.Form, states[:15])
			for i, v := range states {
				codes[i] = StateOf[[2]uint64](store, c.Encode(v))
				packed += int(codes[i][0] & 1)
				want, got := a.Export(v), a.Export(c.Decode(AppendCode(nil, store, codes[i])))
				if same, _ := starlark.Equal(got, want); !same {
					t.Fatalf("%v came back as %v", want, got)
				}
				altered := c.Altered
				if exact := a.Export(c.Decode(slices.Clone(c.EncodeExactly(v)))); !strings.Contains(want.String(), "set") &&
					(exact.String() != want.String() || altered != (got.String() != want.String())) {
					t.Fatalf("%v came back as %v, and exactly as %v; altered: %v", want, got, exact, altered)
				}
				for j, other := range states[:i] {
					if same, _ := starlark.Equal(want, a.Export(other)); same != (codes[i] == codes[j]) {
						t.Fatalf("%v and %v have the codes %x and %x", want, a.Export(other), codes[i], codes[j])
					}
				}
			}
		})
	}
	if packed < 2000 {
		t.Errorf("only %d states were packed", packed)
	}
}

func TestUsualStatesAreSmall(t *testing.T) {
	for source, want := range map[string]int{
		"tuple(range(15))": 1, "tuple(range(16))": 2, "((True, False) * 3,) * 9": 1, "'12345678_'": 1,
		"((6, 1), ((2, 2), (3, 7), (4, 4), (5, 1)))": 1, "'ABCDEFGHIJKL' * 3": 4, "(1 << 40, 3, None)": 1, "set(range(9))": 2,
	} {
		within(t, func(a *arena.Arena) {
			if _, width := NewLayout(a, Bare, []value{parse(t, a, source)}); width != want {
				t.Errorf("%s takes %d words, want %d", source, width, want)
			}
		})
	}
}

func TestAStateTakesTheFormOfTheStart(t *testing.T) {
	for _, test := range [][3]string{
		{"((0, 0), [1])", "([1, 0], (1, 2))", "((1, 0), [1, 2])"},
		{"([1], None)", "[(), (2,), (3,)]", "([], (2,), (3,))"},
		{"{'at': (0, 0), 'bag': []}", "{'bag': (1,), 'at': [1, 1]}", `{"at": (1, 1), "bag": [1]}`},
		{"[[1]]", "(set([(1,)]), (2,))", "[set([(1,)]), (2,)]"},
		{"()", "([1], (2, [3]))", "([1], (2, [3]))"},
		{"{'z': 0.5, 'y': 0}", "{'x': 1, 'y': 2.0, 'z': 3}", `{"z": 3.0, "y": 2, "x": 1}`},
	} {
		within(t, func(a *arena.Arena) {
			c := Codec{Arena: a, Form: FormOf(a, parse(t, a, test[0]))}
			if got := a.Export(c.Decode(slices.Clone(c.Encode(parse(t, a, test[1]))))).String(); got != test[2] {
				t.Errorf("from %s, %s came back as %s, want %s", test[0], test[1], got, test[2])
			}
		})
	}
}

func TestWorkersShareAStore(t *testing.T) {
	var store Store
	var group sync.WaitGroup
	states := make([][5000][1]uint64, 4)
	for worker := range states {
		group.Go(func() {
			for _, i := range rand.New(rand.NewPCG(uint64(worker), 0)).Perm(len(states[worker])) {
				states[worker][i] = StateOf[[1]uint64](&store, Code{1, uint64(i)})
			}
		})
	}
	group.Wait()
	for i, s := range states[0] {
		if code := AppendCode(nil, &store, s); s != states[3][i] || !slices.Equal(code, Code{1, uint64(i)}) {
			t.Fatalf("state %d is %x and %x, with the code %x", i, s, states[3][i], code)
		}
	}
	if n := testing.AllocsPerRun(10, func() { StateOf[[1]uint64](&store, Code{1, 7}) }); n > 0 {
		t.Errorf("a state that was met before takes %v allocations", n)
	}
}
