package main

import (
	"context"
)

// A guide is what the command line adds to one of the catalog's entries.
type guide struct {
	// examples are command lines, without "wend", that work when pasted.
	examples []string
	// specimen is the puzzle with its arguments, to show any verb that has no example of its own.
	specimen string
	// needsGoal says how to give the puzzle a goal, if it can lack one.
	needsGoal string
	// needsEstimate says how to give it an estimate, if it can be given one.
	needsEstimate string
	// setFrom shows the arguments that generate takes.
	setFrom string
	// games is how many games match plays by default. It is 0 if the puzzle cannot be a game.
	games int
	// mostStates is the default for --max-states, if the puzzle needs one.
	mostStates int64
	// ask, before play at a terminal, asks for the options that were left out.
	ask func(context.Context, *call)
}

// mostOwnStates bounds a user's own rules. An endless space is a common slip, and should end before the memory is full.
const mostOwnStates = 20_000_000

// preludes make the files that examples use.
var preludes = map[string]string{
	"jugs.star": "example jugs > jugs.star",
	"nim.star":  "example nim > nim.star",
	"frogs.py":  "example frogs.py > frogs.py",
	"nim.py":    "example nim.py > nim.py",
	"program":   "example talker.py > talker.py",
	"lock.star": "example peterson > lock.star",
	"hanoi.dot": "graph hanoi -o hanoi.dot",
}

var guides = map[string]guide{
	"ladder": {
		specimen:  "ladder cold warm",
		needsGoal: "give a first and a last word, or --farthest",
		examples: []string{
			"solve ladder cold warm",
			"solve ladder head tail --all",
			"solve ladder ape man --common --avoid opt",
			"solve ladder one three --resize --top 3",
			"solve ladder chaos --farthest",
			"count ladder black white",
			"graph ladder cold warm -o ladder.svg",
			"graph ladder chaos --within 3 -o chaos.svg",
			"stats ladder --length 4",
			"verify ladder cold warm --possible goal",
			"check ladder cold cord card ward warm",
			"generate ladder --length 4 --steps 6 --unique --number 7",
			"generate ladder --steps 4-7 --number 7 -o week.pdf --key key.pdf",
		},
	},
	"hanoi": {
		specimen: "hanoi --disks 4",
		examples: []string{
			"graph hanoi --disks 4 -o hanoi.svg",
			"solve hanoi --disks 4 --pegs 4",
			"solve hanoi --from ABC --to CBA --rule cyclic",
			"count hanoi --disks 8 --pegs 4",
			"stats hanoi --disks 5 --diameter",
			"census hanoi --pegs 4 --disks 10 -o layers.svg",
			"check hanoi --disks 2 A-B A-C B-C",
			"generate hanoi --disks 4 --steps 6-11 -o hanoi.pdf",
		},
	},
	"peg": {
		specimen: "peg --rows 5",
		examples: []string{
			"solve peg --board english --finish 17",
			"solve peg --rows 5 --empty 4 --metric moves",
			"graph peg --rows 4 --empty 2 -o peg.svg",
			"count peg --rows 5 --empty 1 --finish 1",
			"play peg",
			"stats peg --rows 5",
			"check peg --rows 4 --empty 2 7-2 1-4 9-7 7-2 6-1 1-4 4-6 10-3",
			"generate peg --board english --steps 4-9 --unique -o endings.pdf",
		},
		ask: askAboutPegs,
	},
	"tiles": {
		specimen: "tiles 450/123",
		setFrom:  "[BOARD or FILE]",
		examples: []string{
			"solve tiles 867/254/301",
			"solve tiles 5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12",
			"graph tiles 450/123 -o tiles.svg",
			"stats tiles 123/456/780",
			"check tiles 123/405 5",
			"generate tiles 123/456/780 --steps hardest --number 2",
			"generate tiles 1,2,3,4/5,6,7,8/9,10,11,12/13,14,15,0 --steps 30",
		},
	},
	"klotski": {
		specimen: "klotski",
		setFrom:  "[BOARD or FILE]",
		examples: []string{
			"solve klotski",
			"solve klotski AAb/AAc/.../d.. --to .../.../.AA/.AA --metric steps",
			"graph klotski --metric steps -o klotski.png",
			"graph klotski -o klotski.html",
			"stats klotski --symmetry",
			"generate klotski --steps 10-40 --number 4",
		},
	},
	"rush": {
		specimen: "rush GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo",
		setFrom:  "[BOARD or FILE]",
		examples: []string{
			"solve rush GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo",
			"graph rush IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM -o rush.svg",
			"stats rush GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo",
			"generate rush GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo --steps 8-30 --number 12 -o rush.pdf --key key.pdf",
		},
	},
	"tictactoe": {
		specimen: "tictactoe",
		games:    1000,
		examples: []string{
			"solve tictactoe --from XO.......",
			"match tictactoe --seed 1",
			"match tictactoe random perfect --exact",
			"count tictactoe",
			"graph tictactoe --from X...O...X --symmetry --view all -o tictactoe.svg",
			"play tictactoe --bot priority",
		},
	},
	"coins": {
		specimen: "coins --flips 10",
		games:    1000,
		examples: []string{
			"solve coins --flips 100 --p 0.6",
			"graph coins --flips 100 -o coins.svg",
			"match coins --flips 20 --exact",
			"play coins --flips 10",
		},
	},
	"fibs": {
		specimen: "fibs --size 2 --ceiling 8",
		games:    100,
		// Its larger boards have more positions than any memory holds.
		mostStates: 20_000_000,
		examples: []string{
			"play fibs",
			"solve fibs --size 2",
			"match fibs --games 5 --seed 1",
			"graph fibs --from 1,2,./.,3,./5,.,1+2 -o fibs.svg",
		},
	},
	"knight": {
		specimen:  "knight --from a1 --to h8",
		needsGoal: "give --to a square, since a tour has no par",
		examples: []string{
			"solve knight --size 8x8 --from d4 --closed",
			"solve knight --from a1 --to h8",
			"count knight --size 6x5 --from a1",
			"graph knight --size 5x4 -o search.svg",
			"graph knight --size 8x8 --closed --view board -o tour.svg",
			"check knight --to c1 a1 b3 c1",
			"generate knight --to h8 --steps 3 --number 4",
		},
	},
	"sudoku": {
		specimen: "sudoku 12..34..21..43..",
		examples: []string{
			"solve sudoku 85...24..72......9..4.........1.7..23.5...9...4...........8..7..17..........36.4.",
			"count sudoku ................",
			"generate sudoku --number 3 --seed 1",
			"graph sudoku 85...24..72......9..4.........1.7..23.5...9...4...........8..7..17..........36.4. -o sudoku.svg",
			"check sudoku 12..34..21..43.. 1234341221434321",
		},
	},
	"FILE.star": {
		specimen:      "jugs.star",
		needsGoal:     "define goal in the script",
		needsEstimate: "define estimate(state) in the script",
		mostStates:    mostOwnStates,
		games:         1000,
		examples: []string{
			"solve jugs.star --set big=7",
			"graph jugs.star -o jugs.svg",
			"stats jugs.star",
			"stats jugs.star --sweep big=4-9 --random --sort par",
			"verify lock.star",
			`verify lock.star --eventually "asking -> inside" --fair "^t(.)"`,
			"generate jugs.star --steps 3",
			"match nim.star --exact",
		},
	},
	"FILE.py": {
		specimen:      "frogs.py",
		needsGoal:     "define goal in the file",
		needsEstimate: "define estimate(state) in the file",
		mostStates:    mostOwnStates,
		games:         1000,
		examples: []string{
			"solve frogs.py --set n=3",
			"graph frogs.py -o frogs.svg",
			"stats frogs.py --python python3",
			"generate frogs.py --steps 3",
			"match nim.py --exact",
		},
	},
	"program": {
		specimen:      "program python3 talker.py",
		needsGoal:     `print "goal" in the answers, or give --to`,
		needsEstimate: `print "estimate" in the answers`,
		setFrom:       "COMMAND [ARGUMENTS]",
		mostStates:    mostOwnStates,
		examples: []string{
			"solve program python3 talker.py",
			"graph program -o talker.svg -- python3 -u talker.py",
			"generate program python3 talker.py --steps 3",
		},
	},
	"FILE.dot": {
		specimen:      "hanoi.dot",
		needsGoal:     "give --from and --to",
		needsEstimate: "give --estimate a node attribute, or a file of nodes and values",
		examples: []string{
			"solve hanoi.dot --from ABC --to CBA",
			"graph hanoi.dot --around BBB --within 3 -o near.svg -o near.csv",
			"stats hanoi.dot --diameter",
			"generate hanoi.dot --to CCC --steps hardest",
		},
	},
}
