// Package attempt reads the moves that a person types, and judges them.
package attempt

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
)

// A Move is a legal move to a state of type S.
type Move[S comparable] struct {
	Name    string
	Aliases []string
	To      S
	Cost    float64
	Odds    float64
}

// A Notation is how a puzzle's states and moves are written.
type Notation[S comparable] struct {
	Moves  func(S) []Move[S]
	IsGoal func(S) bool
	// Label writes a state on one line, and Text as a diagram shows it.
	Label, Text func(S) string
	// Illegal says why a text is not a move, if it can tell.
	Illegal func(s S, typed string) string
}

// spellings lists the ways that a state may be typed, the fullest first.
func (n Notation[S]) spellings(s S) []string {
	label, text := n.Label(s), english.OneLine(n.Text(s))
	switch {
	case label == text:
		return []string{label}
	case strings.Contains(label, "\n"): // as a table of moves writes it
		return []string{text + " (" + label + ")", label, strings.ReplaceAll(label, "\n", `\n`), text}
	}
	return []string{text + " (" + label + ")", label, text}
}

// forms lists the ways that a move may be typed.
func (n Notation[S]) forms(m Move[S]) (forms []string) {
	for _, state := range n.spellings(m.To) {
		forms = append(forms, m.Name+"  "+state, state+"  "+m.Name, state)
	}
	return slices.Concat(forms, []string{m.Name, english.OneLine(m.Name)}, m.Aliases)
}

// Read finds the move from s that a text begins with, and returns the rest of the text.
// It takes the longest match and, of equally long ones, the cheapest.
func (n Notation[S]) Read(s S, text string) (move Move[S], rest string, err error) {
	moves, rest, err := n.readAll(s, text)
	if err != nil {
		return move, "", err
	}
	return moves[0], rest, nil
}

// readAll returns every move that matches as much of the text as any does, the cheapest first.
func (n Notation[S]) readAll(s S, text string) (matches []Move[S], rest string, err error) {
	text = english.Printable(english.OneArrow(strings.ReplaceAll(text, "\t", " "))) // as a terminal showed it
	moves, typed, longest := n.Moves(s), splitWords(text), 0
	for _, m := range moves {
		length := 0
		for _, form := range n.forms(m) {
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
			matches = append(matches, m)
		}
	}
	if longest == 0 {
		return nil, "", n.refusal(s, moves, strings.TrimSpace(text))
	}
	slices.SortStableFunc(matches, func(a, b Move[S]) int { return cmp.Compare(a.Cost, b.Cost) })
	return matches, typed.after(longest), nil
}

func (n Notation[S]) refusal(s S, moves []Move[S], typed string) error {
	if reason := n.Illegal(s, typed); reason != "" {
		return errors.New(reason)
	}
	if len(moves) == 0 {
		return fmt.Errorf("no move is left at %s", n.Label(s))
	}
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = cmp.Or(m.Name, n.Label(m.To))
	}
	return fmt.Errorf("%s is not a move from %s, which has %s", english.Excerpt(typed), n.Label(s), english.Some(names, 8))
}
