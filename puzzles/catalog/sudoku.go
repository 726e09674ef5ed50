package catalog

import (
	"context"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"example.com/wend/internal/option"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/sudoku"
	"example.com/wend/stategraph"
)

var sudokuEntry = Entry{
	Name:       "sudoku",
	Summary:    "Sudoku on 4x4, 9x9 or 16x16, one grid or a file of many",
	Arguments:  "GRID or FILE",
	NoPar:      true,
	isArgument: always,
	declare: func(opts *option.List, purpose Purpose) setup {
		side, limit := 9, 0
		switch purpose {
		case Counting:
			opts.Number(&limit, "limit", 1, "stop counting at `N` solutions (default 1,000,000)")
		case Generating:
			opts.Size(&side, new(int), "size", "set grids of this `SIDE`: 4, 9 or 16 (default 9)")
		}
		grids := source{sudokuGrids, "81 cells on a line or in a link, or nine rows of nine, with . or 0 for a blank"}
		s := boardOrFile(grids, builder{spell: spellOutGrid, build: func(item Item) (*puzzles.Puzzle, error) {
			return sudoku.New(sudoku.Options{Grid: item.text, Limit: limit, Brief: item.Several})
		}})
		s.newSetter = func(_ context.Context, r *pass, o SetterOptions) (*Setter, error) {
			return &Setter{Setter: sudokuSetter{side, o.Seed, o.Limits}}, r.wantArgs(0, 0)
		}
		return s
	},
}

func sudokuGrids(r io.Reader) iter.Seq2[textfile.Line, error] {
	return func(yield func(textfile.Line, error) bool) {
		for found, err := range sudoku.Scan(r) {
			if _, located := errors.AsType[*textfile.Error](err); err != nil && !located {
				err = &textfile.Error{Line: found.Line, Err: err}
			}
			if !yield(textfile.Line{Number: found.Line, Text: found.Grid}, err) {
				return
			}
		}
	}
}

// spellOutGrid turns an attempt that is a filled grid into its moves. A final
// dot may be a blank cell or a full stop, so both are tried.
func spellOutGrid(givens string, steps []string) (_ []string, failure error) {
	text := strings.Join(steps, "\n")
	for _, reading := range slices.Compact([]string{text, strings.TrimSuffix(text, ".")}) {
		for found, err := range sudoku.Scan(strings.NewReader(reading)) {
			if err != nil {
				continue
			}
			moves, err := sudoku.Moves(givens, found.Grid)
			if err == nil {
				return moves, nil
			}
			failure = err
			break
		}
	}
	return steps, failure
}

// A sudokuSetter sets grids, which have no par to choose by.
type sudokuSetter struct {
	side   int
	seed   uint64
	limits stategraph.Limits
}

func (s sudokuSetter) Problems(ctx context.Context, _ int) iter.Seq2[puzzles.Problem, error] {
	return sudoku.Problems(ctx, s.side, s.seed, s.limits)
}

func (sudokuSetter) Ceiling(context.Context) (int, error) { return 0, nil }
