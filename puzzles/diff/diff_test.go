package diff

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A machine lists the targets of each state's moves, by name. Two moves may have one name.
type machine [5][2][]int

func (m *machine) puzzle() *puzzles.Puzzle {
	return puzzles.New(puzzles.Rules[int]{Space: stategraph.Space[int]{Starts: []int{0}, Kind: stategraph.Directed}, Moves: func(s int, add func(string, int)) {
		for name, targets := range m[s] {
			for _, to := range targets {
				add("ab"[name:name+1], to)
			}
		}
	}})
}

func (m *machine) allows(from int, run []string) bool {
	return len(run) == 0 || slices.ContainsFunc(m[from][run[0][0]-'a'], func(to int) bool { return m.allows(to, run[1:]) })
}

func TestRunsAgreeWithTryingThemAll(t *testing.T) {
	const longest = 7
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		var versions [2]machine
		for range 9 {
			targets := &versions[Old][random.IntN(5)][random.IntN(2)]
			*targets = append(*targets, random.IntN(5))
		}
		versions[New] = versions[Old]
		versions[New][random.IntN(5)][random.IntN(2)] = []int{random.IntN(5)}
		want, runs := 0, [][]string{nil}
		for ; len(runs[0]) <= longest && versions[Old].allows(0, runs[0]) == versions[New].allows(0, runs[0]); runs = runs[1:] {
			runs = append(runs, append(slices.Clip(runs[0]), "a"), append(slices.Clip(runs[0]), "b"))
			want = len(runs[1])
		}
		d, err := Compare(t.Context(), versions[Old].puzzle(), versions[New].puzzle(), stategraph.Limits{})
		switch {
		case err != nil || d.RunErr != nil:
			t.Fatal(seed, err)
		case d.Run == nil && want > longest:
		case d.Run == nil || min(len(d.Run.Moves), longest+1) != want || !versions[d.Run.Version].allows(0, d.Run.Moves) || versions[1-d.Run.Version].allows(0, d.Run.Moves):
			t.Fatalf("seed %d: got %v, want a run of %d", seed, d.Run, want)
		}
	}
}
