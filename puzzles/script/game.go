package script

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

func (m *machine) addGame(r *puzzles.Rules[state]) error {
	if !m.defines("turn") || !m.defines("payoff") {
		return errors.New("a game must define both turn(state) and payoff(state)")
	}
	players, err := m.players()
	if err != nil {
		return err
	}
	r.Flow, r.Space.Kind, r.Play = puzzles.Downwards, stategraph.Directed, puzzles.Play[state]{Players: players, Even: 0.5}
	if even, given := m.globals["even"]; given {
		if r.Play.Even, err = asNumber(even); err != nil {
			return fmt.Errorf("even: %w", err)
		}
	}
	asPlayer := func(v starlark.Value) (stategraph.Player, error) {
		if asText(v) == "chance" {
			return stategraph.Chance, nil
		}
		return stategraph.Player(max(0, slices.Index(players, asText(v)))), suggest.Check("player", asText(v), append(slices.Clip(players), "chance"))
	}
	game := &stategraph.Game[state]{
		Turn:   func(s state) stategraph.Player { return call(m, "turn", s, asPlayer) },
		Payoff: func(s state) float64 { return call(m, "payoff", s, asNumber) },
	}
	if r.Space.Game = game; m.defines("odds") {
		game.Weight = m.weight
	}
	if m.defines("guess") {
		game.Guess = func(s state) float64 { return call(m, "guess", s, asNumber) }
	}
	return nil
}

func (m *machine) players() (names []string, err error) {
	given, ok := m.globals["players"].(starlark.Sequence)
	if !m.globals.Has("players") {
		return []string{"max", "min"}, nil
	} else if !ok || given.Len() < 1 || given.Len() > 2 {
		return nil, errors.New("players must be a list of one or two names")
	}
	for name := range starlark.Elements(given) {
		names = append(names, asText(name))
	}
	return names, nil
}

// weight reads odds(state): a list in the order of the moves, or a dict by their names.
func (m *machine) weight(made stategraph.Move[state]) float64 {
	moves := m.moves(made.From)
	weight := call(m, "odds", made.From, func(v starlark.Value) (float64, error) {
		var item starlark.Value
		if dict, ok := v.(*starlark.Dict); ok {
			for name, value := range dict.Entries() {
				if asText(name) == moves[made.Index].name {
					item = value
				}
			}
		} else if list, ok := v.(starlark.Indexable); ok && list.Len() == len(moves) {
			item = list.Index(made.Index)
		}
		if weight, err := asNumber(item); err == nil && weight > 0 {
			return weight, nil
		}
		return 0, fmt.Errorf("the result must give a positive weight for each of the %d moves", len(moves))
	})
	return cmp.Or(weight, 1) // 0 means that the script has failed
}

func asNumber(v starlark.Value) (float64, error) {
	if truth, ok := v.(starlark.Bool); ok {
		return map[starlark.Bool]float64{true: 1}[truth], nil
	}
	if x, ok := starlark.AsFloat(v); ok && math.Abs(x) < 1e100 {
		return x, nil
	}
	return 0, fmt.Errorf("the result must be a number, not %v", v)
}
