package puzzletest

import (
	"errors"
	"fmt"
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/attempt"
	"example.com/wend/puzzles/internal/alike"
	"example.com/wend/stategraph"
)

// checkStates makes the checks that look no further than one move.
func checkStates[S comparable](rules puzzles.Rules[S], states []S) error {
	err := each(states, func(s S) error {
		return errors.Join(checkMoves(rules.Space, s), checkNames(rules, s), checkTurn(rules, s))
	})
	if err != nil {
		return err
	}
	return each(spread(states, 200), func(s S) error { return checkReading(rules, s) })
}

func checkMoves[S comparable](sp stategraph.Space[S], s S) error {
	next := sp.Next(nil, s)
	if again := sp.Next([]S{s}, s); !slices.Equal(again, append([]S{s}, next...)) {
		return fmt.Errorf("Next must append the same states each time, but gave %v and then %v", next, again)
	}
	prev := sp.Prev
	if sp.Kind == stategraph.Reversible {
		prev = sp.Next
	}
	if prev != nil {
		for _, to := range next {
			if !slices.Contains(prev(nil, to), s) {
				return fmt.Errorf("the move to %v cannot be traced back", to)
			}
		}
		for _, from := range prev(nil, s) {
			if !slices.Contains(sp.Next(nil, from), s) {
				return fmt.Errorf("no move leads here from its predecessor %v", from)
			}
		}
	}
	if len(sp.Goals) > 0 && sp.IsGoal(s) != slices.Contains(sp.Goals, s) {
		return errors.New("Goal and Goals disagree")
	}
	if sp.Canonical != nil {
		return checkSymmetry(sp, s)
	}
	return nil
}

func checkSymmetry[S comparable](sp stategraph.Space[S], s S) error {
	form := sp.Canonical(s)
	if sp.Canonical(form) != form {
		return fmt.Errorf("the canonical form %v is not its own", form)
	}
	if difference := alike.Difference(sp, sp.Canonical, s, form); difference != "" {
		return fmt.Errorf("the canonical form %v is not alike: %s", form, difference)
	}
	return nil
}

func checkNames[S comparable](rules puzzles.Rules[S], s S) error {
	if sp := rules.Space; sp.Rank != nil {
		if rank := sp.Rank(s); rank >= sp.Ranks || sp.Unrank(rank) != s {
			return fmt.Errorf("rank %d is out of range or does not read back", rank)
		}
	}
	if rules.Parse != nil {
		back, err := rules.Parse(rules.Label(s))
		if !errors.Is(err, errors.ErrUnsupported) && (err != nil || back != s) {
			return fmt.Errorf("label %q reads back as %v (error %v)", rules.Label(s), back, err) //nolint:errorlint // err may be nil
		}
	}
	return nil
}

// checkReading tests what a person sees and types, which is slower.
func checkReading[S comparable](rules puzzles.Rules[S], s S) error {
	rules.Space.Starts = []S{s}
	state := puzzles.New(rules).Starts()[0]
	if p := state.Picture(); rules.Picture != nil && (p.Width <= 0 || p.Height <= 0) {
		return errors.New("the picture has no size")
	}
	// Reading one move looks at them all, so a long list is sampled.
	moves := state.Moves()
	for i := 0; i < len(moves); i += 1 + len(moves)/16 {
		m := moves[i]
		typed := m.Name + "  " + m.To.Label()
		if read, rest, err := attempt.ReadMove(state, typed); err != nil || rest != "" || read.To != m.To {
			return fmt.Errorf("the move %q does not read back", typed)
		}
	}
	return nil
}
