package report

import (
	"fmt"
	"slices"

	"github.com/rivo/uniseg"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/play"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
)

// Screen reports a moment of play, with one of its moves picked out or none (-1).
func Screen(screen play.Screen, picked int) Report {
	return Report{
		Text: func(out console.Printer) { writeScreen(out, screen, picked) },
		Data: func() Record {
			return Record{{"board", screen.Board.String()}, {"notes", screen.Lines}, {"moves", moveNames(screen.Moves)}, {"over", screen.Over}}
		},
	}
}

func moveNames(moves []puzzles.Move) []string {
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = english.Printable(move.Brief())
	}
	return names
}

func writeScreen(out console.Printer, screen play.Screen, picked int) {
	const mostListed = 40
	out.Line("%s", screen.Title)
	out.Sketches(slices.DeleteFunc([]picture.Sketch{screen.Board, screen.Key}, func(s picture.Sketch) bool { return s == nil })...)
	out.Line("")
	for _, line := range screen.Lines {
		out.Line("%s", line)
	}
	if screen.Moves == nil {
		return
	}
	first, used := max(picked, 0)/mostListed*mostListed, len("Moves:")
	fmt.Fprint(out, "Moves:")
	for i, name := range moveNames(screen.Moves[first:min(first+mostListed, len(screen.Moves))]) {
		width := uniseg.StringWidth(name) + 2
		used += width
		if used > out.Columns {
			fmt.Fprint(out, "\n      ")
			used = len("Moves:") + width
		}
		if first+i == picked {
			fmt.Fprint(out, out.Paint("["+name+"]", picture.Accent))
		} else {
			fmt.Fprint(out, " "+name+" ")
		}
	}
	if len(screen.Moves) > first+mostListed {
		fmt.Fprint(out, " ...")
	}
	fmt.Fprintln(out)
}
