package puzzletest

import (
	"context"
	"fmt"
	"math"
	"math/big"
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

func (s *spy) Fatal(args ...any) { s.failure = fmt.Sprint(args...) }

type rules = puzzles.Rules[int]

// wantFailures checks that sound rules pass, and that each damage to them fails with the given words.
func wantFailures(t *testing.T, sound func() rules, damages map[string]func(*rules)) {
	t.Helper()
	Check(t, sound())
	for want, damage := range damages {
		damaged, s := sound(), &spy{TB: t}
		damage(&damaged)
		Check(s, damaged)
		if !strings.Contains(s.failure, want) {
			t.Errorf("got failure %q, want %q", s.failure, want)
		}
	}
}

func TestCheckCatchesEachBrokenPromise(t *testing.T) {
	ring := func() rules {
		return rules{Label: strconv.Itoa, Space: stategraph.Space[int]{
			Starts: []int{0},
			Goals:  []int{3},
			Next:   func(dst []int, s int) []int { return append(dst, (s+1)%5) },
		}}
	}
	wantFailures(t, ring, map[string]func(*rules){
		"traced back":  func(r *rules) { r.Space.Kind = stategraph.Reversible },
		"not graded":   func(r *rules) { r.Space.Kind = stategraph.Graded },
		"estimate":     func(r *rules) { r.Space.Estimate = func(int) int { return 9 } },
		"not alike":    func(r *rules) { r.Space.Canonical = func(s int) int { return s % 2 } },
		"reads back":   func(r *rules) { r.Parse = func(string) (int, error) { return 0, nil } },
		"Size is":      func(r *rules) { r.Space.Size = 4 },
		"although odd": func(r *rules) { r.Obstacle = func(int) string { return "odd" } },
		"the heuristic is 4, but the goal costs 3": func(r *rules) {
			r.Heuristic.Of = func(s int) float64 { return float64(4 - s) }
		},
		"the goal costs 1.5": func(r *rules) {
			r.Space.Cost = func(stategraph.Transition[int]) float64 { return 0.5 }
			r.Space.CostEstimate = func(s int) float64 { return float64(3 - s) }
		},
	})
}

func TestCheckMeasuresDistancesInALargeSpace(t *testing.T) {
	const goal = 5 * wholeLimit // beyond any walk or bounded search from the start
	line := func() rules {
		return rules{Space: stategraph.Space[int]{
			Starts:   []int{0},
			Goals:    []int{goal},
			Next:     func(dst []int, s int) []int { return append(dst, s+1, s+2) },
			Prev:     func(dst []int, s int) []int { return append(dst, s-1, s-2) },
			Estimate: func(s int) int { return max(goal-s, 0) / 2 },
		}}
	}
	wantFailures(t, line, map[string]func(*rules){
		"estimate":     func(r *rules) { r.Space.Estimate = func(s int) int { return goal - s } },
		"not graded":   func(r *rules) { r.Space.Kind = stategraph.Graded },
		"at least":     func(r *rules) { r.Space.Size = 100 },
		"although odd": func(r *rules) { r.Obstacle = func(s int) string { return []string{"", "odd"}[s%2] } },
		"the goal costs": func(r *rules) {
			r.Space.Cost = func(m stategraph.Transition[int]) float64 { return float64(1 + m.Index) }
			r.Space.CostEstimate = func(s int) float64 { return float64(goal-s) + 0.5 }
		},
		"Solve disagrees": func(r *rules) {
			r.Solve = func(context.Context, int, stategraph.Limits) (none stategraph.Path[int], _ error) { return none, nil }
		},
		"Count is": func(r *rules) {
			r.Count = func(context.Context, int, stategraph.Limits) (puzzles.Tally, error) {
				return puzzles.Tally{Count: new(big.Int)}, nil
			}
		},
	})
}

// tossing is a game in which Max goes left or right from 0, and chance then goes one or two further.
func tossing() rules {
	distance := func(s int) int { return max(s, -s) }
	next := map[int][]int{0: {-1, 1}, -1: {-2, -3}, 1: {2, 3}}
	return rules{
		Space: stategraph.Space[int]{
			Starts:    []int{0},
			Next:      func(dst []int, s int) []int { return append(dst, next[s]...) },
			Canonical: distance,
			Game: &stategraph.Game[int]{
				Turn: func(s int) stategraph.Player {
					return []stategraph.Player{stategraph.Max, stategraph.Chance}[distance(s)]
				},
				Payoff: func(s int) float64 { return float64(distance(s)) },
				Least:  2, Most: 3,
			},
		},
		Play: puzzles.Play[int]{
			Players: []string{"you"},
			Bots:    []puzzles.Bot[int]{{Name: "perfect"}, {Name: "right", Choose: func(int, []int) []int { return []int{1} }}},
			Value: func(_ context.Context, s int, _ stategraph.Limits) (stategraph.Value, error) {
				return stategraph.Value{Float: []float64{2.5, 2.5, 2, 3}[distance(s)]}, nil
			},
		},
	}
}

func TestCheckCatchesEachFaultOfAGame(t *testing.T) {
	type move = stategraph.Transition[int]
	wantFailures(t, tossing, map[string]func(*rules){
		"none of the game's players": func(r *rules) { r.Space.Game.Turn = func(int) stategraph.Player { return stategraph.Min } },
		"outside the bounds":         func(r *rules) { r.Space.Game.Most = 2.5 },
		"NaN":                        func(r *rules) { r.Space.Game.Payoff = func(int) float64 { return math.NaN() } },
		"must be positive":           func(r *rules) { r.Space.Weight = func(move) float64 { return 0 } },
		"their turns differ": func(r *rules) {
			r.Space.Game.Turn = func(s int) stategraph.Player { return stategraph.Player(2 * max(s, 0)) }
		},
		"their odds differ":    func(r *rules) { r.Space.Weight = func(m move) float64 { return float64(m.To + 4) } },
		"their payoffs differ": func(r *rules) { r.Space.Game.Payoff = func(s int) float64 { return 2.5 + float64(s)/10 } },
		"Play.Value is":        func(r *rules) { r.Space.Weight = func(m move) float64 { return float64(m.Index + 1) } },
		"chooses [2]":          func(r *rules) { r.Play.Bots[1].Choose = func(int, []int) []int { return []int{2} } },
		"chooses []":           func(r *rules) { r.Play.Bots[1].Choose = func(int, []int) []int { return nil } },
		"standard bot":         func(r *rules) { r.Play.Bots[0].Name = "flawless" },
	})
}
