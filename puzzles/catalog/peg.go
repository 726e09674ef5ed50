package catalog

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"example.com/wend/internal/option"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/peg"
)

var pegEntry = Entry{
	Name:    "peg",
	Summary: "peg solitaire on a triangle, the English or French board, or your own",
	declare: func(opts *option.List, _ Purpose) setup {
		var o peg.Options
		var reading peg.ReadOptions
		var rows int
		var board string
		opts.Number(&rows, "rows", 1, "play on a triangle of `N` rows (default 5)")
		opts.Text(&board, "board", "play on this `BOARD`: english, french, or a file with x for a peg and . for a hole")
		opts.Text((*string)(&reading.Lattice), "lattice", "read the board's file as this `GRID`: square or triangle (default triangle if its rows are staggered, or of 1, 2, 3… holes)")
		opts.Text(&reading.Peg, "peg", "take this `SYMBOL` in the board's file for a peg")
		opts.Text(&reading.Outside, "outside", "take this `SYMBOL` in the board's file for what is off the board")
		opts.Number(&o.Empty, "empty", 1, "start with this `HOLE` empty, counting row by row (default 1 on a triangle, else the centre)")
		opts.Text(&o.From, "from", "start at this `POSITION`, row by row with x for a peg, as in ./x./xx./..../.....")
		opts.Number(&o.Finish, "finish", 1, "end with the last peg in this `HOLE` (default any)")
		opts.Text((*string)(&o.Metric), "metric", "count by this `UNIT`: jumps, or moves for chains of jumps by one peg (default jumps)")
		return fromOptions(func(ctx context.Context, r *pass) (p *puzzles.Puzzle, err error) {
			if o.Board, err = pegBoard(ctx, r, board, rows, reading); err != nil {
				return nil, err
			}
			return peg.New(o)
		})
	},
}

func pegBoard(ctx context.Context, r *pass, name string, rows int, o peg.ReadOptions) (*peg.Board, error) {
	if o != (peg.ReadOptions{}) && slices.Contains([]string{"", "triangle", "english", "french", "european"}, strings.ToLower(name)) {
		return nil, note.Hint("board FILE", errors.New("a lattice and symbols say how to read a board's file, so they need one"))
	}
	switch strings.ToLower(name) {
	case "", "triangle":
		return peg.Triangle(cmp.Or(rows, 5))
	}
	if rows != 0 {
		return nil, note.Hint(note.Either("rows", "board"), errors.New("a number of rows and a board cannot be used together"))
	}
	switch strings.ToLower(name) {
	case "english":
		return peg.English(), nil
	case "french", "european":
		return peg.French(), nil
	}
	if !r.exists(name) && !strings.ContainsAny(name, `./\-`) {
		return nil, suggest.Unknown("board", name, []string{"english", "french", "a file"})
	}
	board, err := readFile(r, name, func(in io.Reader) (*peg.Board, error) { return peg.ReadBoard(in, o) })
	if err == nil {
		note.Tell(ctx, note.Note{Text: "read " + name + " as:", Drawing: board.String()})
	}
	return board, err
}
