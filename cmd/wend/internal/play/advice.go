package play

import (
	"context"
	"errors"
	"fmt"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

func (s *Session) played() string { return english.Count(len(s.history)-1, "move") }

func isUnsolvable(err error) bool {
	_, ok := errors.AsType[*puzzles.UnsolvableError](err)
	return ok
}

// outlook says whether play can still be won, if a short search can tell.
func (s *Session) outlook(ctx context.Context) string {
	rest, limits := s.Puzzle.From(s.now()), s.Limits.Within(glance)
	if s.about.IsGame() {
		if a, err := rest.Analyse(ctx, 0, limits); err == nil && a.Depth == 0 {
			return fmt.Sprintf("With best play, the value is %.4g (%s).", a.Value.Float, s.about.Stake)
		}
		return ""
	}
	switch solution, err := rest.Solve(ctx, limits); {
	case err == nil:
		return fmt.Sprintf("%s made. It can still be won, in %d more.", s.played(), solution.Len)
	case isUnsolvable(err):
		return s.played() + " made. It can no longer be won."
	}
	return s.played() + " made."
}

func (s *Session) hint(ctx context.Context) string {
	now := s.now()
	if s.about.IsGame() {
		a, err := s.Puzzle.From(now).Analyse(ctx, 0, s.Limits.Within(thought))
		best := bestOf(a)
		if err != nil {
			if best, err = s.plausibleMoves(ctx, now); err != nil {
				return noHint(err)
			}
		}
		return fmt.Sprintf("Hint: %v.", now.Moves()[best[0]])
	}
	solution, err := s.Puzzle.From(now).Solve(ctx, s.Limits.Within(thought))
	if isUnsolvable(err) {
		return "No move wins from here: undo."
	} else if err != nil {
		return noHint(err)
	}
	return "Hint: " + solution.Move(1).Brief() + "."
}

func noHint(err error) string {
	if errors.Is(err, stategraph.ErrLimit) {
		return "No hint: the search would take too long."
	}
	return fmt.Sprintf("No hint: %v.", err)
}

// plausibleMoves stands in for the best moves where the game is too large to value.
func (s *Session) plausibleMoves(ctx context.Context, at puzzles.State) ([]int, error) {
	const depth = 3
	a, err := s.Puzzle.From(at).Analyse(ctx, depth, s.Limits)
	return bestOf(a), err
}

func bestOf(a *puzzles.Analysis) (best []int) {
	for i := 0; a != nil && i < len(a.Options); i++ {
		if a.Options[i].Best {
			best = append(best, i)
		}
	}
	return best
}

// result sums up a play that is over.
func (s *Session) result(ctx context.Context) string {
	now, verdict := s.now(), "Stopped after "
	switch {
	case s.about.IsGame() && now.IsGoal() && now.Status() == "":
		a, _ := s.Puzzle.From(now).Analyse(ctx, 0, stategraph.Limits{})
		if a != nil {
			return fmt.Sprintf("The game is over, and its value is %.4g (%s).", a.Value.Float, s.about.Stake)
		}
	case s.about.IsGame() && now.IsGoal():
		return "The game is over."
	case now.IsGoal():
		verdict = "Solved in "
	case !s.quit:
		verdict = "No move is left after "
	}
	switch cost := s.cost[len(s.cost)-1]; {
	case s.par == nil:
		return verdict + s.played() + "."
	case s.about.HasCosts:
		return fmt.Sprintf("%s%s, at a cost of %.6g. Par is %.6g.", verdict, s.played(), cost, s.par.Cost)
	}
	return fmt.Sprintf("%s%s. Par is %d.", verdict, s.played(), s.par.Len)
}
