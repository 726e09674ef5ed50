// Package attempt reads the moves that a person types or hands in, and judges them.
package attempt

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
)

// spellings lists the ways that a state may be typed, the fullest first.
func spellings(s puzzles.State) []string {
	label, text := s.Label(), english.OneLine(s.Text())
	switch {
	case label == text:
		return []string{label}
	case strings.Contains(label, "\n"): // as a table of moves writes it
		return []string{text + " (" + label + ")", label, strings.ReplaceAll(label, "\n", `\n`), text}
	}
	return []string{text + " (" + label + ")", label, text}
}

// forms lists the ways that a move may be typed.
func forms(m puzzles.Move) (forms []string) {
	for _, state := range spellings(m.To) {
		forms = append(forms, m.Name+"  "+state, state+"  "+m.Name, state)
	}
	return slices.Concat(forms, []string{m.Name, english.OneLine(m.Name)}, m.Aliases)
}

// ReadMove finds the move from s that a text begins with, and returns the rest of the text.
// A move may be given by its name, by the label of the state that it leads to, or by both. Letter
// case, commas and the style of arrows do not matter. It takes the longest match and, of equally
// long ones, the cheapest. The error says why the text is not a legal move.
func ReadMove(s puzzles.State, text string) (move puzzles.Move, rest string, err error) {
	matches, err := readAll(s, text)
	if err != nil {
		return move, "", err
	} else if len(matches) > 1 && matches[0].isRun {
		return move, "", errRunTogether
	}
	return matches[0].Move, matches[0].rest, nil
}

var errRunTogether = errors.New("the moves can be read in more than one way: put spaces between them")

// readAll returns every move that matches as much of the text as any does, the cheapest first.
func readAll(s puzzles.State, text string) (matches []match, err error) {
	text = english.Printable(english.OneArrow(strings.ReplaceAll(text, "\t", " "))) // as a terminal showed it
	moves, typed, longest := s.Moves(), splitWords(text), 0
	for _, m := range moves {
		length := 0
		for _, form := range forms(m) {
			form = english.Printable(english.OneArrow(strings.TrimSpace(form)))
			length = max(length, typed.match(form))
			if form != "" && form == strings.TrimSpace(text) {
				length = len(typed.words) + 1 // better than any loose match
			}
		}
		if length > longest {
			matches, longest = matches[:0], length
		}
		if length == longest {
			matches = append(matches, match{Move: m})
		}
	}
	if longest == 0 {
		if matches = readRun(s, moves, strings.TrimSpace(text)); matches == nil {
			return nil, refusal(s, moves, strings.TrimSpace(text))
		}
		return matches, nil
	}
	for i := range matches {
		matches[i].rest = typed.after(longest)
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(a.Cost, b.Cost) })
	return matches, nil
}

func refusal(s puzzles.State, moves []puzzles.Move, typed string) error {
	if err := s.Illegal(typed); err != nil {
		return err
	}
	if len(moves) == 0 {
		return fmt.Errorf("no move is left at %s", s.Label())
	}
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = cmp.Or(m.Name, m.To.Label())
	}
	return fmt.Errorf("%s is not a move from %s, which has %s", english.Excerpt(typed), s.Label(), english.Some(names, 8))
}
