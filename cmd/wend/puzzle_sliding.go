package main

import (
	"context"
	"io"
	"strings"

	"example.com/wend/internal/puzzlefile"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/klotski"
	"example.com/wend/puzzles/rush"
	"example.com/wend/puzzles/tiles"
)

var tilesEntry = entry{
	name:       "tiles",
	summary:    "sliding tiles on any rectangle, such as the 8-puzzle and the 15-puzzle",
	arguments:  "BOARD or FILE",
	isArgument: always,
	examples: []string{
		"solve tiles 867/254/301",
		"solve tiles 5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12",
		"graph tiles 450/123 -o tiles.svg",
		"stats tiles 123/456/780",
		"check tiles 123/405 5",
	},
	bind: func(f *flagSet, _ string) setup {
		var to string
		text(f, &to, "to", "finish at this `BOARD` (default: in order, blank last)")
		boards := source{puzzlefile.TileBoards, "a board such as 867/254/301, or rows of numbers"}
		return boardOrFile(boards, func(_ *call, board string) (*puzzles.Puzzle, error) {
			return tiles.New(tiles.Options{From: board, To: to})
		})
	},
}

var klotskiEntry = entry{
	name:       "klotski",
	summary:    "sliding blocks: the classic, or any board drawn in letters or numbers",
	arguments:  "[BOARD or FILE]",
	isArgument: func(arg string) bool { return strings.Contains(arg, "/") || arg != "-" && looksLikeFile(arg) },
	examples: []string{
		"solve klotski",
		"solve klotski AAb/AAc/.../d.. --to .../.../.AA/.AA --metric steps",
		"graph klotski --metric steps -o klotski.png",
		"graph klotski -o klotski.html",
		"stats klotski --symmetry",
	},
	bind: func(f *flagSet, _ string) setup {
		var o klotski.Options
		text(f, &o.Goal, "to", "finish with the blocks that this `BOARD` shows (default: the largest at the bottom)")
		text(f, &o.Shapes, "shapes", "cut a symbol's cells into blocks by this `LIST`, such as 7=1x1,2=1x2; drawn joins all that touch")
		text(f, &o.Metric, "metric", "count by this `UNIT`: steps, slides or moves (default moves)")
		return setup{load: func(_ context.Context, c *call) (batch, error) {
			if err := c.wantArgs(0, 1); err != nil {
				return nil, err
			}
			return only(fromBoard(c, func(board string) (*puzzles.Puzzle, error) {
				o.Board = board
				return klotski.New(o)
			}))
		}}
	},
}

// fromBoard builds a puzzle from the call's argument or, if that names a file, from the file's text.
func fromBoard(c *call, build func(board string) (*puzzles.Puzzle, error)) (*puzzles.Puzzle, error) {
	board := strings.Join(c.args, "")
	if !looksLikeFile(board) {
		return build(board)
	}
	return readFile(c, board, func(r io.Reader) (*puzzles.Puzzle, error) {
		text, err := textfile.Read(r, 1<<20)
		if err != nil {
			return nil, err
		}
		return build(text + "\n") // an empty file is not the same as no board
	})
}

var rushEntry = entry{
	name:       "rush",
	summary:    "Rush Hour, one board or a file of many",
	arguments:  "BOARD or FILE",
	isArgument: always,
	examples: []string{
		"solve rush GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo",
		"graph rush IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM -o rush.svg",
		"stats rush GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo",
	},
	bind: func(f *flagSet, _ string) setup {
		var o rush.Options
		text(f, &o.Car, "car", "free the car with this `LETTER` (default: the one in line with the exit)")
		text(f, &o.Exit, "exit", "leave by this `EDGE`: right, left, top or bottom (default: as drawn, else right)")
		boards := source{puzzlefile.RushBoards, "36 cells on a line, or six rows of six; a list of cars and their places is not read"}
		return boardOrFile(boards, func(_ *call, board string) (*puzzles.Puzzle, error) { return rush.NewWith(board, o) })
	},
}
