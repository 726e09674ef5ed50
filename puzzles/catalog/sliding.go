package catalog

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"

	"example.com/wend/internal/option"
	"example.com/wend/internal/puzzlefile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/klotski"
	"example.com/wend/puzzles/rush"
	"example.com/wend/puzzles/tiles"
)

var tilesEntry = Entry{
	Name:       "tiles",
	Summary:    "sliding tiles on any rectangle, such as the 8-puzzle and the 15-puzzle",
	Arguments:  "BOARD or FILE",
	UsualBoard: "123/456/780",
	isArgument: always,
	declare: func(opts *option.List, _ Purpose) setup {
		var o tiles.Options
		opts.Text(&o.To, "to", "finish at this `BOARD` (default: in order, blank last)")
		opts.Text((*string)(&o.Estimate), "estimate", "guide a search by this `HEURISTIC`: misplaced, manhattan or patterns (default manhattan)")
		boards := source{puzzlefile.TileBoards, "a board such as 867/254/301, or rows of numbers"}
		return boardOrFile(boards, builder{build: func(item Item) (*puzzles.Puzzle, error) {
			board, own := puzzlefile.CutOptions(item.text)
			return tiles.New(tiles.Options{From: board, To: cmp.Or(o.To, own["to"]), Estimate: o.Estimate})
		}})
	},
}

var klotskiEntry = Entry{
	Name:      "klotski",
	Summary:   "sliding blocks: the classic, or any board drawn in letters or numbers",
	Arguments: "[BOARD or FILE]",
	isArgument: func(arg string) bool {
		return strings.Contains(arg, "/") || arg != "-" && new(files).looksLikeFile(arg)
	},
	declare: func(opts *option.List, _ Purpose) setup {
		var o klotski.Options
		opts.Text(&o.Goal, "to", "finish with the blocks that this `BOARD` shows (default: the largest at the bottom)")
		opts.Text(&o.Shapes, "shapes", "cut a symbol's cells into blocks by this `LIST`, such as 7=1x1,2=1x2; drawn joins all that touch")
		opts.Text((*string)(&o.Metric), "metric", "count by this `UNIT`: steps, slides or moves (default moves)")
		boards := builder{build: func(item Item) (*puzzles.Puzzle, error) {
			board, own := puzzlefile.CutOptions(item.text)
			return klotski.New(klotski.Options{Board: board, Goal: cmp.Or(o.Goal, own["to"]), Shapes: cmp.Or(o.Shapes, own["shapes"]), Metric: o.Metric})
		}}
		given := boardOrFile(source{split: puzzlefile.KlotskiBoards}, boards)
		return setup{load: func(ctx context.Context, r *pass) (iter.Seq[Item], error) {
			if len(r.Args) == 1 {
				return given.load(ctx, r)
			}
			return slices.Values([]Item{{builder: &boards}}), r.wantArgs(0, 1)
		}}
	},
}

var rushEntry = Entry{
	Name:       "rush",
	Summary:    "Rush Hour, one board or a file of many",
	UsualBoard: "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo",
	Arguments:  "BOARD or FILE",
	isArgument: always,
	declare: func(opts *option.List, _ Purpose) setup {
		var o rush.Options
		opts.Text(&o.Car, "car", "free the car with this `LETTER` (default: the one in line with the exit)")
		opts.Text((*string)(&o.Exit), "exit", "leave by this `EDGE`: right, left, top or bottom (default: as drawn, else right)")
		boards := source{puzzlefile.RushBoards, "36 cells on a line, or rows of cells; a list of cars and their places is not read"}
		return boardOrFile(boards, builder{build: func(item Item) (*puzzles.Puzzle, error) {
			board, own := puzzlefile.CutOptions(item.text)
			return rush.New(rush.Options{Board: board, Car: cmp.Or(o.Car, own["car"]), Exit: cmp.Or(o.Exit, rush.Edge(own["exit"]))})
		}})
	},
}
