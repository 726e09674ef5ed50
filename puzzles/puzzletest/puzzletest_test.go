package puzzletest

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A spy records the failure that Check reports.
type spy struct {
	testing.TB
	failure string
}

func (s *spy) Fatal(args ...any)                 { s.failure = fmt.Sprint(args...); runtime.Goexit() }
func (s *spy) Fatalf(format string, args ...any) { s.Fatal(fmt.Sprintf(format, args...)) }

func TestCheckCatchesEachBrokenPromise(t *testing.T) {
	for want, damage := range map[string]func(*puzzles.Rules[int]){
		"":             func(*puzzles.Rules[int]) {},
		"traced back":  func(r *puzzles.Rules[int]) { r.Space.Kind = stategraph.Reversible },
		"not graded":   func(r *puzzles.Rules[int]) { r.Space.Kind = stategraph.Graded },
		"estimate":     func(r *puzzles.Rules[int]) { r.Space.Estimate = func(int) int { return 9 } },
		"not alike":    func(r *puzzles.Rules[int]) { r.Space.Canonical = func(s int) int { return s % 2 } },
		"reads back":   func(r *puzzles.Rules[int]) { r.Parse = func(string) (int, error) { return 0, nil } },
		"Size is":      func(r *puzzles.Rules[int]) { r.Space.Size = 4 },
		"although odd": func(r *puzzles.Rules[int]) { r.Obstacle = func(int) string { return "odd" } },
		"the goal costs 1.5": func(r *puzzles.Rules[int]) {
			r.Space.Cost = func(stategraph.Move[int]) float64 { return 0.5 }
			r.Space.CostEstimate = func(s int) float64 { return float64(3 - s) }
		},
	} {
		rules := puzzles.Rules[int]{Label: strconv.Itoa, Space: stategraph.Space[int]{
			Starts: []int{0},
			Goals:  []int{3},
			Next:   func(dst []int, s int) []int { return append(dst, (s+1)%5) },
		}}
		damage(&rules)
		s, done := &spy{TB: t}, make(chan struct{})
		go func() {
			defer close(done)
			Check(s, rules)
		}()
		if <-done; !strings.Contains(s.failure, want) || want == "" && s.failure != "" {
			t.Errorf("got failure %q, want %q", s.failure, want)
		}
	}
}
