package program

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/wend/internal/each"
	"example.com/wend/internal/testenv"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/puzzles/script"
	"example.com/wend/stategraph"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func python(t *testing.T, source string) *puzzles.Puzzle {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rules.py")
	if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	p, err := LoadPython(t.Context(), path, PythonOptions{Python: testenv.Program(t, "python3")})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestPythonAgreesWithStarlark(t *testing.T) {
	const source = `
start, goal = (2, 0, 4, 1, 5, 3), (0, 1, 2, 3, 4, 5)
def moves(s): return {"flip %d" % k: s[:k][::-1] + s[k:] for k in range(2, 7)}
def cost(s, after): return 1 + s[0]
def picture(s): return [[(n, n) for n in s], "#. x", rect(0, 0, s[0], 2, "red"), line(0, 0, 9, 9), disc(4, 4, 2, 3), text(9, 9, s[1])]
`
	summary := func(p *puzzles.Puzzle) []any {
		s := must(p.Solve(t.Context(), stategraph.Limits{}))
		facts := []any{s.Cost, must(p.Census(t.Context(), stategraph.Limits{}))}
		for _, m := range s.Moves() {
			facts = append(facts, m.Name, m.To.Label(), m.To.Picture(), m.To.Sketch())
		}
		return facts
	}
	got, want := summary(python(t, source)), summary(must(script.Load(t.Context(), "rules.star", strings.NewReader(source), script.Options{})))
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLabelsAndParts(t *testing.T) {
	const prelude = `
import collections, dataclasses, enum
Point, Side = collections.namedtuple("Point", "x y"), enum.Enum("Side", "LEFT RIGHT")
@dataclasses.dataclass(frozen=True)
class Game:
    side: Side
    boxes: frozenset
    route: str = dataclasses.field(default="", compare=False)
class Own(Game):
    def __repr__(self): return "own"
def moves(s):
    return []
`
	for start, want := range map[string]string{
		`(4, 3)`:                      `(4, 3) | `,
		`Point(4, "3")`:               `x=4, y='3' | x: 4; y: '3'`,
		`frozenset({10, 9})`:          `{9, 10} | : 9 10`,
		`((1, 2), (), None)`:          `((1, 2), (), None) | : 1 2; : ; : None`,
		`("ab#", "c.d")`:              `('ab#', 'c.d') | : a b #; : c . d`,
		`Own(Side.LEFT, frozenset())`: `own | `,

		`Game(Side.LEFT, frozenset({Point(1, 2), Point(0, 5)}))`: `side=Side.LEFT, boxes={Point(0, 5), Point(1, 2)} | side: LEFT; boxes: 0,5 1,2`,
	} {
		s := python(t, prelude+"start = "+start).Starts()[0]
		rows := each.Of(s.Parts(), func(p picture.Part) string { return p.Name + ": " + strings.Join(p.Cells, " ") })
		if got := s.Label() + " | " + strings.Join(rows, "; "); got != want {
			t.Errorf("%s gives %s, want %s", start, got, want)
		}
	}
	unpacked := python(t, "start = (1, (2, 3))\ndef moves(s):\n  boat, banks = s\n  return []").Starts()[0].Parts()
	if unpacked[0].Name != "boat" || unpacked[1].Name != "banks" {
		t.Errorf("the parts are %v", unpacked)
	}
}

func TestNumbersOfStatesAreNeverSpilled(t *testing.T) {
	onDisk := must(python(t, "start = 0\ndef moves(n): return [1]").Spill())
	if layers, err := onDisk.Census(t.Context(), t.TempDir(), "rules", stategraph.Limits{}); !errors.Is(err, ErrNoSpill) {
		t.Errorf("got %v and %v", layers, err)
	}
}

func TestReadingAheadMakesFewTripsAndWastesLittle(t *testing.T) {
	const asked = 50_000
	run := func(order []int) (trips, answered int) {
		table := newTable(&session{}, func(states []state) ([]state, error) {
			trips, answered = trips+1, answered+len(states)
			return slices.Clone(states), nil
		})
		table.overlaps = true
		for _, s := range order {
			if got := table.get(state(s)); got != state(s) {
				t.Fatalf("%d has the answer for %d", s, got)
			}
		}
		table.settle()
		return trips, answered
	}
	scattered := rand.New(rand.NewPCG(1, 2)).Perm(40 * asked)[:asked]
	if _, answered := run(scattered); answered > 2*asked+largestBatch {
		t.Errorf("%d states were answered for", answered)
	}
	inOrder := make([]int, asked)
	for i := range inOrder {
		inOrder[i] = i
	}
	if trips, _ := run(inOrder); trips > 30 {
		t.Errorf("it took %d trips", trips)
	}
}

func TestRepeatedMovesKeepTheirLeastCost(t *testing.T) {
	for _, repeats := range []int{2, 100} {
		list := &moveList{}
		for i := range repeats {
			list.to, list.costs = append(list.to, 7, 3), append(list.costs, float64(repeats-i), float64(2+i))
		}
		r := moveRange{list, 0, uint32(len(list.to))}.distinct()
		if !slices.Equal(r.to(), []state{7, 3}) || r.cost(0) != 1 || r.cost(1) != 2 {
			t.Errorf("got %v at %v", r.to(), list.costs[:2])
		}
	}
}

func TestEqualJSONIsWrittenAlike(t *testing.T) {
	for text, want := range map[string]string{
		`[ 1, [2 ,null] ]`:                 `[1,[2,null]]`,
		`{"b": "\u0041 <", "a": true}`:     `{"a":true,"b":"A <"}`,
		`[1.0, 1e2, -0.0, 0.50, -25E-3]`:   `[1,100,0,0.5,-0.025]`,
		`-12345678901234567890123`:         `-12345678901234567890123`,
		`[0.100000000000000000001, 1e999]`: `[0.100000000000000000001,1e999]`,
	} {
		if got := normalize([]byte(text)); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}
