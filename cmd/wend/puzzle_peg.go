package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/peg"
)

var pegEntry = entry{
	name:    "peg",
	summary: "peg solitaire on a triangle, the English or French board, or your own",
	examples: []string{
		"solve peg --board english --finish 17",
		"solve peg --rows 5 --empty 4 --metric moves",
		"graph peg --rows 4 --empty 2 -o peg.svg",
		"count peg --rows 5 --empty 1 --finish 1",
		"play peg",
		"stats peg --rows 5",
		"check peg --rows 4 --empty 2 7-2 1-4 9-7 7-2 6-1 1-4 4-6 10-3",
	},
	bind: func(f *flagSet, _ string) setup {
		var o peg.Options
		var reading peg.ReadOptions
		var rows int
		var board string
		f.number(&rows, "rows", 1, "play on a triangle of `N` rows (default 5)")
		text(f, &board, "board", "play on this `BOARD`: english, french, or a file with x for a peg and . for a hole")
		text(f, &reading.Lattice, "lattice", "read the board's file as this `GRID`: square or triangle (default triangle if its rows are staggered)")
		text(f, &reading.Peg, "peg", "take this `SYMBOL` in the board's file for a peg")
		f.number(&o.Empty, "empty", 1, "start with this `HOLE` empty, counting row by row (default 1 on a triangle, else the centre)")
		f.number(&o.Finish, "finish", 1, "end with the last peg in this `HOLE` (default any)")
		text(f, &o.Metric, "metric", "count by this `UNIT`: jumps, or moves for chains of jumps by one peg (default jumps)")
		return fromFlags(func(_ context.Context, c *call) (p *puzzles.Puzzle, err error) {
			asking := c.verb.name == "play" && c.isInteractive()
			if asking && rows == 0 && board == "" {
				rows = c.askNumber("Rows", 3, 12, 5)
			}
			if o.Board, err = pegBoard(c, board, rows, reading); err != nil {
				return nil, err
			}
			if asking && rows != 0 && o.Empty == 0 {
				printer{c.stdout, c.style}.sketches(o.Board.Key())
				o.Empty = c.askNumber("Empty hole", 1, rows*(rows+1)/2, 1)
			}
			return peg.New(o)
		})
	},
}

func pegBoard(c *call, name string, rows int, o peg.ReadOptions) (*peg.Board, error) {
	if o != (peg.ReadOptions{}) && slices.Contains([]string{"", "triangle", "english", "french", "european"}, strings.ToLower(name)) {
		return nil, errors.New("--lattice and --peg say how to read a board's file, so they need --board FILE")
	}
	switch strings.ToLower(name) {
	case "", "triangle":
		return peg.Triangle(cmp.Or(rows, 5))
	}
	if rows != 0 {
		return nil, errors.New("--rows and --board cannot be used together")
	}
	switch strings.ToLower(name) {
	case "english":
		return peg.English(), nil
	case "french", "european":
		return peg.French(), nil
	}
	if _, err := os.Stat(name); err != nil && !strings.ContainsAny(name, `./\-`) {
		return nil, suggest.Unknown("board", name, []string{"english", "french", "a file"})
	}
	board, err := readFile(c, name, func(r io.Reader) (*peg.Board, error) { return peg.ReadBoardWith(r, o) })
	if err == nil {
		c.note("read %s as:", name)
		fmt.Fprintf(c.stderr, "%v\n\n", board)
	}
	return board, err
}
