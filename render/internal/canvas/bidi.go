package canvas

import (
	"slices"
	"strings"

	"github.com/go-text/typesetting/bidi"
	bidiclass "golang.org/x/text/unicode/bidi"
)

// These marks are unseen, but count as letters of their direction.
const (
	leftToRightMark = '\u200e'
	rightToLeftMark = '\u200f'
)

func classOf(c rune) bidiclass.Class {
	properties, _ := bidiclass.LookupRune(c)
	return properties.Class()
}

// letterDirection is neutral for what takes its direction from its neighbours, such as a digit or a bracket.
func letterDirection(c rune) bidi.Direction {
	switch classOf(c) {
	case bidiclass.L:
		return bidi.LeftToRight
	case bidiclass.R, bidiclass.AL:
		return bidi.RightToLeft
	}
	return bidi.Neutral
}

// isRightToLeft reports whether a paragraph reads from the right, which its first letter decides.
func isRightToLeft(text string) bool {
	for _, c := range text {
		if direction := letterDirection(c); direction != bidi.Neutral {
			return direction == bidi.RightToLeft
		}
	}
	return false
}

// KeepDirection makes the lines that a paragraph was broken into read in its direction.
// Each is drawn by itself, so one that begins in another script is given an unseen mark.
func KeepDirection(paragraph string, lines []string) {
	rightToLeft, mark := isRightToLeft(paragraph), leftToRightMark
	if rightToLeft {
		mark = rightToLeftMark
	}
	for i, line := range lines {
		if isRightToLeft(line) != rightToLeft {
			lines[i] = string(mark) + line
		}
	}
}

// levelsOf returns each character's level in Unicode's bidirectional algorithm: 1 if it reads from
// the right, 2 if it reads from the left within such text, and otherwise 0. There are no deeper
// levels, since the controls that make them are written as escapes.
func levelsOf(text []rune) []bidi.Level {
	levels := make([]bidi.Level, len(text))
	rightToLeft := isRightToLeft(string(text))
	runs := new(bidi.Paragraph).Segment(text, bidi.Neutral)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		for at := run.Start; at < run.End; at++ {
			if !run.IsLeftToRight() {
				levels[at] = 1
			} else if rightToLeft {
				levels[at] = 2
			}
		}
	}
	if !rightToLeft {
		raiseNumbers(text, levels)
	}
	return levels
}

// raiseNumbers gives level 2 to the numbers of a left-to-right paragraph that follow right-to-left
// letters, or have Arabic digits. go-text would put them in one run with their neighbours of level 0.
func raiseNumbers(text []rune, levels []bidi.Level) {
	// With no letter left that reads from the left, what still does so is a number, with its signs.
	turned := strings.Map(func(c rune) rune {
		if letterDirection(c) == bidi.LeftToRight {
			return rightToLeftMark
		}
		return c
	}, string(text))
	runs := new(bidi.Paragraph).SegmentString(turned, bidi.RightToLeft)
	lastLetter := bidi.LeftToRight
	for i := range runs.NumRuns() {
		run, arabic := runs.Run(i), false
		for at := run.Start; at < run.End; at++ {
			if direction := letterDirection(text[at]); direction != bidi.Neutral {
				lastLetter = direction
			}
			switch classOf(text[at]) {
			case bidiclass.AN:
				arabic = true
			case bidiclass.EN, bidiclass.ET:
				arabic = false
			}
			if run.IsLeftToRight() && (arabic || lastLetter == bidi.RightToLeft) {
				levels[at] = 2
			}
		}
	}
}

// reorder takes runs from the order in which they are read to that in which they stand, from the left.
func reorder(runs []run) {
	for level := bidi.Level(2); level > 0; level-- {
		begin := 0
		for end := range len(runs) + 1 {
			if end == len(runs) || runs[end].level < level {
				slices.Reverse(runs[begin:end])
				begin = end + 1
			}
		}
	}
}
