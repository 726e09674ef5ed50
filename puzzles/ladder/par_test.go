package ladder

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles/attempt"
	"example.com/wend/puzzles/ladder/internal/scowl"
)

// A distance is the length of the shortest ladders to a word, and their number.
type distance struct{ moves, ladders int }

// distances searches breadth first by trying every letter in every place. It stops at a word, if that is not "".
func distances(from, to string, allowed map[string]bool) map[string]distance {
	found := map[string]distance{from: {0, 1}}
	for queue := []string{from}; len(queue) > 0 && queue[0] != to; queue = queue[1:] {
		word, here := queue[0], found[queue[0]]
		for at := range word {
			for letter := 'a'; letter <= 'z'; letter++ {
				next := word[:at] + string(letter) + word[at+1:]
				if there, seen := found[next]; !seen && allowed[next] {
					found[next], queue = distance{here.moves + 1, here.ladders}, append(queue, next)
				} else if seen && there.moves == here.moves+1 {
					found[next] = distance{there.moves, there.ladders + here.ladders}
				}
			}
		}
	}
	return found
}

// allowedWords returns what a ladder may use by the manual's rule.
func allowedWords(level int, unfiltered bool, ends ...string) map[string]bool {
	allowed := map[string]bool{}
	for _, word := range scowl.OfLength(len(ends[0])) {
		allowed[word.Text] = word.Level <= level && (unfiltered || !word.Offensive) || slices.Contains(ends, word.Text)
	}
	return allowed
}

// Each attempt goes by way of a filtered word, between ends of any level.
func TestEveryVerbAgreesOnPar(t *testing.T) {
	random := rand.New(rand.NewPCG(26, 0))
	words := scowl.OfLength(5)
	filtered := slices.DeleteFunc(slices.Clone(words), func(w scowl.Word) bool { return !w.Offensive })
	shortCuts := 0
	for range 40 {
		middle := filtered[random.IntN(len(filtered))].Text
		var near []string
		for _, word := range words {
			if len(differences(word.Text, middle)) == 1 {
				near = append(near, word.Text)
			}
		}
		if len(near) < 2 {
			continue
		}
		order := random.Perm(len(near))
		from, to := near[order[0]], near[order[1]]
		v := Vocabulary{Level: []int{35, 50, 70}[random.IntN(3)], Unfiltered: random.IntN(4) == 0}
		allowed := allowedWords(v.Level, v.Unfiltered, from, to)
		want, solvable := distances(from, to, allowed)[to]
		if want.moves > 2 {
			shortCuts++
		}

		p, err := New(Options{From: from, To: to, Vocabulary: v})
		if err != nil {
			t.Fatal(err)
		}
		solution, _ := p.Solve(t.Context(), unlimited)
		tally, _ := p.Count(t.Context(), unlimited)
		if solvable != (solution != nil) || solvable && (solution.Len != want.moves || tally.Count.Int64() != int64(want.ladders)) {
			t.Errorf("%s to %s with %+v: got %v and %v, want %+v", from, to, v, solution, tally.Count, want)
		}

		words := []string{from, middle, to}
		if p, err = New(Options{Attempt: words, Vocabulary: v}); err != nil {
			t.Fatal(err)
		}
		verdict, err := attempt.Check(t.Context(), p, words, unlimited)
		if err != nil || verdict.Valid() != allowed[middle] || solvable != (verdict.Par != nil) || solvable && verdict.Par.Len != want.moves {
			t.Errorf("%v with %+v: got %+v, %v, want %+v", words, v, verdict, err, want)
		}

	}
	if shortCuts == 0 {
		t.Error("no filtered word was a short cut")
	}
}

func TestTheFarthestWordKeepsToTheSameRule(t *testing.T) {
	for _, from := range []string{"curds", "bloke"} {
		farthest := 0
		for _, d := range distances(from, "", allowedWords(defaultLevel, false, from)) {
			farthest = max(farthest, d.moves)
		}
		if got := solve(t, Options{From: from, Farthest: true}); strings.Count(got, " ") != farthest {
			t.Errorf("got %q, want %d moves", got, farthest)
		}
	}
}

func TestNoWordBeatsAPuzzleThatIsSet(t *testing.T) {
	for seed, v := range []Vocabulary{{}, {Level: 20}, {Level: 35}, {Avoid: []string{"care", "core", "bare", "mare", "pale", "line", "sale"}}} {
		const par, number = 4, 10
		b := Brief{Unique: seed%2 == 1, Seed: uint64(seed), Vocabulary: v}
		sets := generate(t, b, par, number)
		if len(sets) != number {
			t.Fatalf("%+v: got %d puzzles", v, len(sets))
		}
		every, offered := allowedWords(70, true, "four"), allowedWords(cmp.Or(v.Level, commonLevel), false, "four")
		for _, set := range sets {
			best := distances(set.Ladder[0], set.Ladder[par], every)[set.Ladder[par]]
			if best.moves != par || set.Unique != (best.ladders == 1) || b.Unique && !set.Unique {
				t.Errorf("%+v: set %+v, but the whole list gives %+v", v, set, best)
			}
			if slices.ContainsFunc(set.Ladder, func(word string) bool { return !offered[word] || slices.Contains(v.Avoid, word) }) {
				t.Errorf("%+v: set %v", v, set.Ladder)
			}
		}
	}
}
