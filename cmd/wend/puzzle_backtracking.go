package main

import (
	"cmp"
	"context"
	"io"
	"iter"
	"strings"

	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/knight"
	"example.com/wend/puzzles/sudoku"
)

var knightEntry = entry{
	name:    "knight",
	summary: "knight's tours and routes on any rectangle",
	examples: []string{
		"solve knight --size 8x8 --from d4 --closed",
		"solve knight --from a1 --to h8",
		"count knight --size 6x5 --from a1",
		"graph knight --size 5x4 -o search.svg",
		"graph knight --size 8x8 --closed --view board -o tour.svg",
		"check knight --to c1 a1 b3 c1",
	},
	bind: func(f *flagSet, _ string) setup {
		var o knight.Options
		f.size(&o.Width, &o.Height, "size", "play on a board of this `SIZE` (default 8x8)")
		text(f, &o.From, "from", "begin on this `SQUARE` (default a1; count adds up every square's open tours)")
		f.toggle(&o.Closed, "closed", "end with a move back to the first square")
		text(f, &o.To, "to", "find a shortest route to this `SQUARE` instead of a tour")
		return fromFlags(func(_ context.Context, c *call) (*puzzles.Puzzle, error) {
			if c.verb.name != "count" {
				o.From = cmp.Or(o.From, "a1")
			}
			return knight.New(o)
		})
	},
}

var sudokuEntry = entry{
	name:       "sudoku",
	summary:    "Sudoku on 4x4, 9x9 or 16x16, one grid or a file of many",
	arguments:  "GRID or FILE",
	isArgument: always,
	examples: []string{
		"solve sudoku 85...24..72......9..4.........1.7..23.5...9...4...........8..7..17..........36.4.",
		"count sudoku ................",
		"generate sudoku --number 3 --seed 1",
		"graph sudoku 85...24..72......9..4.........1.7..23.5...9...4...........8..7..17..........36.4. -o sudoku.svg",
		"check sudoku 12..34..21..43.. 1234341221434321",
	},
	bind: func(f *flagSet, verb string) setup {
		side, limit := 9, new(int)
		switch verb {
		case "count":
			limit = f.wantLimit("stop counting at `N` solutions (default 1,000,000)")
		case "generate":
			f.size(&side, new(int), "size", "set grids of this `SIDE`: 4, 9 or 16 (default 9)")
		}
		grids := source{sudokuGrids, "81 cells on a line or in a link, or nine rows of nine, with . or 0 for a blank"}
		s := boardOrFile(grids, func(c *call, grid string) (*puzzles.Puzzle, error) {
			if err := spellOutGrid(c, grid); err != nil {
				return nil, err
			}
			return sudoku.New(sudoku.Options{Grid: grid, Limit: *limit, Brief: c.many})
		})
		s.shortage = "the same ones keep coming up"
		s.generate = func(ctx context.Context, _ *call, number int, seed uint64) ([]report, error) {
			return generateSudoku(ctx, side, number, seed)
		}
		return s
	},
}

func sudokuGrids(r io.Reader) iter.Seq2[textfile.Line, error] {
	return func(yield func(textfile.Line, error) bool) {
		for found, err := range sudoku.Scan(r) {
			if err != nil {
				err = &textfile.Error{Line: found.Line, Err: err}
			}
			if !yield(textfile.Line{Number: found.Line, Text: found.Grid}, err) {
				return
			}
		}
	}
}

// spellOutGrid turns an attempt that is a filled grid into its moves.
func spellOutGrid(c *call, givens string) (failure error) {
	if c.attempt == nil {
		return nil
	}
	for _, attempt := range readings(c.attempt) {
		for found, err := range sudoku.Scan(strings.NewReader(strings.Join(attempt, "\n"))) {
			if err != nil {
				continue
			}
			var moves []string
			if moves, failure = sudoku.Moves(givens, found.Grid); failure == nil {
				c.attempt = typedAttempt(moves)
				return nil
			}
			break
		}
	}
	return failure
}

func generateSudoku(ctx context.Context, side, number int, seed uint64) ([]report, error) {
	sets, err := sudoku.Generate(ctx, side, number, seed)
	reports := make([]report, len(sets))
	for i, set := range sets {
		reports[i] = report{
			data: func() record { return record{{"puzzle", set.Grid}, {"solution", set.Solution}} },
			text: func(out printer) { out.line("%s", set.Grid) },
		}
	}
	return reports, err
}
