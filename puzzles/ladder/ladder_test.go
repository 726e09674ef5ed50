package ladder

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/stategraph"
)

var unlimited stategraph.Limits

func listOf(t *testing.T, text string) Vocabulary {
	t.Helper()
	words, err := ReadWords(strings.NewReader(text), ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return Vocabulary{Words: words}
}

// solve returns the best ladder, or why there is none.
func solve(t *testing.T, o Options) string {
	t.Helper()
	p, err := New(o)
	if err == nil && o.Named != nil {
		p, err = p.To(puzzles.Target{Via: o.Named})
	}
	if err != nil {
		return err.Error()
	}
	solution, err := p.Solve(t.Context(), unlimited)
	if u, ok := errors.AsType[*puzzles.UnsolvableError](err); ok {
		u.Explain(t.Context())
		return u.Reason.Text
	}
	ladder := solution.Start.Label()
	for _, move := range solution.Moves() {
		ladder += " " + move.To.Label()
	}
	return ladder
}

func TestRules(t *testing.T) {
	for _, o := range []Options{
		{From: "cat", To: "dog"},
		{From: "qat", To: "qzt", AnyEnds: true},
		{From: "cat", To: "dog", Named: []string{"pig"}, Vocabulary: Vocabulary{Level: 20}},
		{From: "a", To: "the", Vocabulary: Vocabulary{Level: 10, Moves: Moves{Resize: true, Anagrams: true}}},
		{From: "a", To: "the", Named: []string{"cat", "at"}, Vocabulary: Vocabulary{Level: 10, Moves: Moves{Resize: true}}},
		{From: "dog", To: "god", Common: true, Vocabulary: Vocabulary{Moves: Moves{Anagrams: true}}},
		{From: "cat", To: "dog", Common: true, Named: []string{"cat", "dog", "pig"}},
	} {
		l, err := newLadder(o)
		if err != nil {
			t.Fatal(err)
		}
		puzzletest.Check(t, l.rules())
	}
}

func TestHeuristics(t *testing.T) {
	for _, test := range []struct {
		options Options
		want    float64
	}{
		{Options{From: "cold", To: "warm"}, 4},
		{Options{From: "kitten", To: "sitting", Vocabulary: Vocabulary{Moves: Moves{Resize: true}}}, 3},
		{Options{From: "stool", To: "lost", Vocabulary: Vocabulary{Moves: Moves{Resize: true, Anagrams: true}}}, 1},
		{Options{From: "n̈é", To: "né", Vocabulary: listOf(t, "n̈é\nné")}, 1},
	} {
		l, err := newLadder(test.options)
		if err != nil {
			t.Fatal(err)
		}
		if r := l.rules(); r.Heuristic.Of(r.Space.Starts[0]) != test.want {
			t.Errorf("%s: h is %v, want %v", r.Title, r.Heuristic.Of(r.Space.Starts[0]), test.want)
		}
	}
}

func TestIndexesAgreeWithComparingEveryPair(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	alphabet := []string{"a", "b", "é", "n̈"}
	var all []string
	for range 200 {
		word := ""
		for range 1 + random.IntN(4) {
			word += alphabet[random.IntN(len(alphabet))]
		}
		all = append(all, word)
	}
	slices.Sort(all)
	all = slices.Compact(all)
	words := listOf(t, strings.Join(all, "\n")).Words
	for _, moves := range []Moves{{}, {Resize: true}, {Resize: true, Anagrams: true}} {
		for _, word := range all {
			var got []string
			words.neighbours(word, moves, func(e entry) { got = append(got, e.word) })
			want := slices.DeleteFunc(slices.Clone(all), func(other string) bool { return !moves.joins(word, other) })
			if slices.Sort(got); !slices.Equal(got, want) {
				t.Fatalf("%+v: %s has neighbours %v, want %v", moves, word, got, want)
			}
		}
	}
}

func TestLadders(t *testing.T) {
	small := listOf(t, "cold 9\ncord 9\ncard 1\nward 1\nword 8\nworm 8\nwarm 9\ncorm 0\nebb 1\negg 1\nebs 1")
	for _, test := range []struct {
		options Options
		want    string
	}{
		{Options{From: "COLD", To: "warm", Vocabulary: small}, "cold cord word worm warm"},
		{Options{From: "cold", To: "warm", Named: []string{"card"}, Vocabulary: small}, "cold cord card ward warm"},
		{Options{From: "bold", To: "cord", AnyEnds: true, Vocabulary: small}, "bold cold cord"},
		{Options{From: "egg", To: "ebb", Vocabulary: small}, "egg's part of the graph has 1 word: no other is one move from it"},
		{Options{From: "cold", To: "wxrm", Vocabulary: small}, `"wxrm" is not in the word list; nearest: warm and worm; an end can be allowed anyway`},
		{Options{From: "at", To: "cart", Vocabulary: Vocabulary{Moves: Moves{Resize: true}}}, "at art cart"},
		{Options{From: "dog", To: "god", Vocabulary: Vocabulary{Moves: Moves{Anagrams: true}}}, "dog god"},
	} {
		if got := solve(t, test.options); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestALargerLevelIsTriedWithAnEndThatIsNoWord(t *testing.T) {
	got := solve(t, Options{From: "xloke", To: "broke", AnyEnds: true})
	if !strings.HasSuffix(got, "joins them in 2 moves") {
		t.Errorf("got %q", got)
	}
}

func TestOffensiveWordsAreOfferedOnlyIfAskedFor(t *testing.T) {
	offers := func(o Options) bool {
		p, _ := New(o)
		return slices.ContainsFunc(p.Starts()[0].Moves(), func(m puzzles.Move) bool { return m.To.Label() == "shit" })
	}
	if offers(Options{From: "ship"}) || !offers(Options{From: "ship", To: "shit"}) || !offers(Options{From: "ship", Vocabulary: Vocabulary{Unfiltered: true}}) {
		t.Error("the filter lets the wrong words through")
	}
}

// A set is a puzzle as it was set.
type set struct {
	Ladder []string
	Unique bool
}

// generate returns up to a number of puzzles of one par.
func generate(t *testing.T, b Brief, par, number int) (sets []set) {
	t.Helper()
	setter, err := NewSetter(t.Context(), b, unlimited)
	if err != nil {
		t.Fatal(err)
	}
	for p, err := range setter.Problems(t.Context(), par) {
		if err != nil {
			t.Fatal(err)
		}
		words := []string{p.Solution.Start.Label()}
		for _, move := range p.Solution.Moves() {
			words = append(words, move.To.Label())
		}
		if sets = append(sets, set{words, p.Solutions == 1}); len(sets) == number {
			break
		}
	}
	return sets
}

func TestGeneratedPuzzlesHoldAgainstTheWholeList(t *testing.T) {
	sets := generate(t, Brief{Unique: true, Seed: 7}, 6, 20)
	if len(sets) != 20 {
		t.Fatalf("got %d puzzles", len(sets))
	}
	for _, set := range sets {
		o := Options{From: set.Ladder[0], To: set.Ladder[6], Vocabulary: Vocabulary{Level: 70, Unfiltered: true}}
		p, _ := New(o)
		tally, _ := p.Count(t.Context(), unlimited)
		o.Vocabulary = Vocabulary{Level: commonLevel}
		if got := solve(t, o); tally.Count.Int64() != 1 || got != strings.Join(set.Ladder, " ") {
			t.Errorf("%v has %v ladders, and in common words %q", set.Ladder, tally.Count, got)
		}
	}
}

func TestGenerateRunsOutWithoutRepeating(t *testing.T) {
	if sets := generate(t, Brief{Length: 3, Vocabulary: listOf(t, "cat\ncot\ncog\ndog")}, 2, 9); len(sets) != 2 {
		t.Errorf("got %v; want the 2 pairs", sets)
	}
}

func BenchmarkReadAndSolve(b *testing.B) {
	var list strings.Builder
	for length := range 20 {
		for _, e := range Builtin().ofLength(length).entries {
			list.WriteString(e.word + "\r\n")
		}
	}
	for b.Loop() {
		words, _ := ReadWords(strings.NewReader(list.String()), ReadOptions{})
		p, _ := New(Options{From: "winter", To: "summer", Vocabulary: Vocabulary{Words: words}})
		_, _ = p.Count(b.Context(), unlimited)
	}
}
