package catalog

import (
	"context"
	"errors"

	"example.com/wend/internal/option"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/coins"
	"example.com/wend/puzzles/fibs"
	"example.com/wend/puzzles/tictactoe"
)

var tictactoeEntry = Entry{
	Name:    "tictactoe",
	Summary: "noughts and crosses, on any board and to any length of line",
	IsGame:  true,
	declare: func(opts *option.List, _ Purpose) setup {
		var o tictactoe.Options
		opts.Size(&o.Width, &o.Height, "size", "play on a board of this `SIZE` (default 3x3)")
		opts.Number(&o.Line, "line", 1, "win with `N` in a row (default: the board's shorter side)")
		opts.Text(&o.From, "from", "begin at this `POSITION`, such as X...O....")
		return fromOptions(func(context.Context, *pass) (*puzzles.Puzzle, error) { return tictactoe.New(o) })
	},
}

var coinsEntry = Entry{
	Name:    "coins",
	Summary: "the coin game: choose a cautious or a bold coin before each flip",
	IsGame:  true,
	declare: func(opts *option.List, _ Purpose) setup {
		var o coins.Options
		opts.Number(&o.Flips, "flips", 1, "flip `N` times (default 100)")
		opts.Custom("p", "give coin A this `CHANCE` of +1, such as 0.6 or 3/5 (default 0.5)", option.Into(&o.P, option.ParseFraction))
		opts.Text((*string)(&o.Policy), "policy", "choose coins by this `RULE`: optimal, smart or control (default optimal)")
		return fromOptions(func(context.Context, *pass) (*puzzles.Puzzle, error) { return coins.New(o) })
	},
}

var fibsEntry = Entry{
	Name:    "fibs",
	Summary: "a game like Threes, in which Fibonacci numbers merge",
	IsGame:  true,
	declare: func(opts *option.List, _ Purpose) setup {
		var o fibs.Options
		var height int
		opts.Size(&o.Size, &height, "size", "play on a square board of this `SIDE`, from 2 to 5 (default 4)")
		opts.Text(&o.From, "from", "begin at this `POSITION`, such as 1,2/.,5+1")
		opts.Number(&o.Ceiling, "ceiling", 2, "end the game at this `TILE` (default 2584 on 2x2, whose graph is endless without one)")
		// The rules hold every draw. It is whoever plays them out that reads the seed.
		opts.Custom("seed", "draw the tiles by this `NUMBER`", option.Into(new(uint64), option.ParseSeed))
		return fromOptions(func(context.Context, *pass) (*puzzles.Puzzle, error) {
			if height != 0 && height != o.Size {
				return nil, errors.New("the board must be square")
			}
			return fibs.New(o)
		})
	},
}
