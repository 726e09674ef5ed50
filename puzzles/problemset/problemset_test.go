package problemset

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"testing"

	"example.com/wend/puzzles/attempt"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/stategraph"
)

// request reads "name option=value ...".
func request(t *testing.T, text string, purpose catalog.Purpose) *catalog.Request {
	t.Helper()
	words := strings.Fields(text)
	entry, err := catalog.Find(words[0])
	if err != nil {
		t.Fatal(err)
	}
	r := entry.NewRequest(words[0], purpose)
	r.Files = map[string][]byte{"words": []byte("cat\ncot\ncog\ndog\n")}
	for _, word := range words[1:] {
		name, value, _ := strings.Cut(word, "=")
		if err := r.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	return r
}

func TestASetHasItsParOrSaysWhyItIsShort(t *testing.T) {
	for _, c := range []struct {
		request   string
		par, want int
	}{{"sudoku size=4", 0, 3}, {"ladder length=3 words=words", 3, 1}, {"hanoi disks=2 from=AB", 3, 3}, {"peg rows=4 empty=2", 8, 1}} {
		found, last := 0, error(nil)
		order := Order{Number: 3, Least: c.par, Most: c.par, Seed: 1}
		for p, err := range Generate(t.Context(), request(t, c.request, catalog.Generating), catalog.Env{}, order, stategraph.Limits{}) {
			if last = err; err != nil {
				continue
			}
			found++
			at := p.Solution.Start
			for _, move := range p.Solution.Moves() {
				made, _, err := attempt.ReadMove(at, move.Brief())
				if err != nil {
					t.Fatalf("%s: %v", c.request, err)
				}
				at = made.To
			}
			if !at.IsGoal() || c.par > 0 && p.Solution.Len != c.par {
				t.Errorf("%s: %d moves lead to %s", c.request, p.Solution.Len, at.Label())
			}
		}
		if _, isShort := errors.AsType[ShortfallError](last); found != c.want || isShort != (c.want < order.Number) {
			t.Errorf("%s gave %d puzzles and %v", c.request, found, last)
		}
	}
}

func TestParRisesEvenly(t *testing.T) {
	for number, want := range map[int]string{1: "4", 2: "47", 3: "467", 4: "4567", 7: "4455667", 12: "444555666777"} {
		got := ""
		for par, quota := range (Order{Least: 4, Most: 7}).quotas(number) {
			got += strings.Repeat(strconv.Itoa(par), quota)
		}
		if got != want {
			t.Errorf("%d puzzles have pars %s, want %s", number, got, want)
		}
	}
}

// If the whole order were filled first, this would never end.
func TestPuzzlesAreYieldedAsTheyAreFound(t *testing.T) {
	for text, order := range map[string]Order{"sudoku": {}, "ladder": {Least: 4, Most: 4}, "hanoi disks=30": {Least: 1, Most: 1e9}} {
		order.Number = math.MaxInt
		for _, err := range Generate(t.Context(), request(t, text, catalog.Generating), catalog.Env{}, order, stategraph.Limits{}) {
			if err != nil {
				t.Errorf("%s: %v", text, err)
			}
			break
		}
	}
}
