package main

import (
	"cmp"
	"context"
	"io"
	"iter"
	"slices"
	"strings"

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
		var o tiles.Options
		text(f, &o.To, "to", "finish at this `BOARD` (default: in order, blank last)")
		return setup{load: func(_ context.Context, c *call) (batch, error) {
			if err := c.wantArgs(1, 1); err != nil {
				return nil, err
			}
			return only(fromBoard(c, func(board string) (*puzzles.Puzzle, error) {
				o.From = strings.TrimSpace(board)
				return tiles.New(o)
			}))
		}}
	},
}

var klotskiEntry = entry{
	name:       "klotski",
	summary:    "sliding blocks: the classic, or any board drawn in letters",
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
	bind: func(*flagSet, string) setup {
		return boardOrFile(rushBoards, func(_ *call, board string) (*puzzles.Puzzle, error) { return rush.New(board) })
	},
}

// rushBoards finds the board on each line, among any numbers beside it, or joins six lines of six cells.
func rushBoards(r io.Reader) iter.Seq2[textfile.Line, error] {
	const side = 6
	boardOn := func(line string) string {
		words := append(cells(line), "")
		if len(words) == side+1 && len(strings.Join(words, "")) == side {
			return strings.Join(words, "")
		}
		return slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) })
	}
	fits := func(line string) bool {
		board := boardOn(line)
		return len(board) > side*side/2 || len(board) == side && len(board) >= len(strings.ReplaceAll(line, " ", ""))/2 && strings.ContainsAny(board, ".oO")
	}
	return func(yield func(textfile.Line, error) bool) {
		var grid textfile.Line
		for line, err := range eachLine(fits)(r) {
			if line.Text = boardOn(line.Text); len(line.Text) == side && err == nil {
				if grid = (textfile.Line{Number: cmp.Or(grid.Number, line.Number), Text: grid.Text + line.Text}); len(grid.Text) < side*side {
					continue
				}
				line, grid = grid, textfile.Line{}
			}
			if grid.Text != "" && !yield(grid, nil) || !yield(line, err) {
				return
			}
			grid = textfile.Line{}
		}
		if grid.Text != "" {
			yield(grid, nil)
		}
	}
}
