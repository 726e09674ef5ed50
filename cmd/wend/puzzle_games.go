package main

import (
	"context"
	"errors"
	"math/big"
	"strings"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/coins"
	"example.com/wend/puzzles/fibs"
	"example.com/wend/puzzles/tictactoe"
)

var tictactoeEntry = entry{
	name:    "tictactoe",
	summary: "noughts and crosses, on any board and to any length of line",
	games:   1000,
	examples: []string{
		"solve tictactoe --from XO.......",
		"match tictactoe --seed 1",
		"match tictactoe random perfect --exact",
		"count tictactoe",
		"graph tictactoe --from X...O...X --symmetry --view all -o tictactoe.svg",
		"play tictactoe --bot priority",
	},
	bind: func(f *flagSet, _ string) setup {
		var o tictactoe.Options
		f.size(&o.Width, &o.Height, "size", "play on a board of this `SIZE` (default 3x3)")
		f.number(&o.Line, "line", 1, "win with `N` in a row (default: the board's shorter side)")
		text(f, &o.From, "from", "begin at this `POSITION`, such as X...O....")
		return fromFlags(func(context.Context, *call) (*puzzles.Puzzle, error) { return tictactoe.New(o) })
	},
}

var coinsEntry = entry{
	name:    "coins",
	summary: "the coin game: choose a cautious or a bold coin before each flip",
	games:   1000,
	examples: []string{
		"solve coins --flips 100 --p 0.6",
		"graph coins --flips 100 -o coins.svg",
		"match coins --flips 20 --exact",
		"play coins --flips 10",
	},
	bind: func(f *flagSet, _ string) setup {
		var o coins.Options
		f.number(&o.Flips, "flips", 1, "flip `N` times (default 100)")
		f.custom("p", "give coin A this `CHANCE` of +1, such as 0.6 or 3/5 (default 0.5)", func(text string) error {
			var ok bool
			if o.P, ok = parseFraction(text); !ok {
				return errors.New("must be a decimal or a fraction, such as 0.6 or 3/5")
			}
			return nil
		})
		text(f, &o.Policy, "policy", "choose coins by this `RULE`: optimal, smart or control (default optimal)")
		return fromFlags(func(context.Context, *call) (*puzzles.Puzzle, error) { return coins.New(o) })
	},
}

// parseFraction reads each part as a decimal, where big.Rat alone would take 010 as octal.
func parseFraction(text string) (*big.Rat, bool) {
	above, below, divided := strings.Cut(text, "/")
	if !divided {
		below = "1"
	}
	numerator, ok := new(big.Rat).SetString(above)
	denominator, alsoOK := new(big.Rat).SetString(below)
	if !ok || !alsoOK || denominator.Sign() == 0 {
		return nil, false
	}
	return numerator.Quo(numerator, denominator), true
}

var fibsEntry = entry{
	name:    "fibs",
	summary: "a game like Threes, in which Fibonacci numbers merge",
	games:   100,
	// Its larger boards have more positions than any memory holds.
	mostStates: 20_000_000,
	examples: []string{
		"play fibs",
		"solve fibs --size 2",
		"match fibs --games 5 --seed 1",
		"graph fibs --from 1,2,./.,3,./5,.,1+2 -o fibs.svg",
	},
	bind: func(f *flagSet, _ string) setup {
		var o fibs.Options
		var height int
		f.size(&o.Size, &height, "size", "play on a square board of this `SIDE`, from 2 to 5 (default 4)")
		text(f, &o.From, "from", "begin at this `POSITION`, such as 1,2/.,5+1")
		f.number(&o.Ceiling, "ceiling", 2, "end the game at this `TILE` (default 2584 on 2x2, whose graph is endless without one)")
		f.wantSeed("draw the tiles by this `NUMBER`")
		return fromFlags(func(context.Context, *call) (*puzzles.Puzzle, error) {
			if height != 0 && height != o.Size {
				return nil, errors.New("the board must be square")
			}
			return fibs.New(o)
		})
	},
}
