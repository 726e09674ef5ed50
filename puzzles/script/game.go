package script

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

func (r runner[S]) addGame(rules *puzzles.Rules[S]) error {
	if !r.defines("turn") || !r.defines("payoff") {
		return errors.New("a game must define both turn(state) and payoff(state)")
	}
	players, err := r.players()
	if err != nil {
		return err
	}
	rules.Flow, rules.Space.Kind, rules.Play = picture.Downwards, stategraph.Directed, puzzles.Play[S]{Players: players}
	even := 0.5
	if given, ok := r.globals["even"]; ok {
		if even, err = asNumber(given); err != nil {
			return fmt.Errorf("even: %w", err)
		}
	}
	asPlayer := func(v starlark.Value) (stategraph.Player, error) {
		if asText(v) == "chance" {
			return stategraph.Chance, nil
		}
		if i := slices.Index(players, asText(v)); i >= 0 {
			return stategraph.Player(i), nil
		}
		return 0, suggest.Unknown("player", asText(v), append(slices.Clip(players), "chance"))
	}
	rules.Space.Game = &stategraph.Game[S]{Turn: bind(r, "turn", asPlayer), Payoff: bind(r, "payoff", asNumber), Guess: bind(r, "guess", asNumber), Even: even}
	return nil
}

func (s *script) players() (names []string, err error) {
	given, ok := s.globals["players"].(starlark.Sequence)
	if !s.globals.Has("players") {
		return []string{"max", "min"}, nil
	} else if !ok || given.Len() < 1 || given.Len() > 2 {
		return nil, errors.New("players must be a list of one or two names")
	}
	for name := range starlark.Elements(given) {
		names = append(names, asText(name))
	}
	return names, nil
}

func asNumber(v starlark.Value) (float64, error) {
	if truth, ok := v.(starlark.Bool); ok {
		return map[starlark.Bool]float64{true: 1}[truth], nil
	}
	x, ok := starlark.AsFloat(v)
	switch {
	case !ok || math.IsNaN(x):
		return 0, fmt.Errorf("the result must be a number, not %v", v)
	case math.Abs(x) >= largestCost:
		return 0, fmt.Errorf("the result is %g, and its size must be less than %g", x, largestCost)
	}
	return x, nil
}
