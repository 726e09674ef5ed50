package puzzles

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/wend/internal/english"
)

// ReadMove finds the move from s that a text begins with, and returns the rest
// of the text. A move may be given by its name, by the label of the state that
// it leads to, or by both. Letter case, commas and the style of arrows do not
// matter. The error says why the text is not a legal move.
func ReadMove(s State, text string) (move Move, rest string, err error) {
	text = english.Printable(strings.ReplaceAll(text, "\t", " ")) // as a terminal showed it
	moves, typed := s.Moves(), splitWords(text)
	longest := 0
	for _, m := range moves {
		var forms []string
		for _, label := range spellings(m.To) {
			forms = append(forms, m.Name+"  "+label, label+"  "+m.Name, label)
		}
		for _, form := range slices.Concat(forms, []string{m.Name, english.OneLine(m.Name)}, m.Aliases) {
			n := typed.match(english.Printable(form))
			if form = strings.TrimSpace(form); form != "" && english.Printable(form) == strings.TrimSpace(text) {
				n = len(typed.words) + 1 // better than any loose match
			}
			if n > longest || n > 0 && n == longest && m.Cost < move.Cost {
				move, longest = m, n
			}
		}
	}
	if longest == 0 {
		return Move{}, "", refusal(s, moves, strings.TrimSpace(text))
	}
	return move, typed.after(longest), nil
}

// spellings lists the ways that a state may be typed, the fullest first.
func spellings(s State) []string {
	label, text := s.Label(), english.OneLine(s.Text())
	if label == text {
		return []string{label}
	}
	return []string{text + " (" + label + ")", label, text}
}

func refusal(s State, moves []Move, typed string) error {
	if reason := s.illegal(typed); reason != "" {
		return fmt.Errorf("%s", reason)
	}
	if len(moves) == 0 {
		return fmt.Errorf("no move is left at %s", s.Label())
	}
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = m.String()
	}
	return fmt.Errorf("%s is not a move from %s, which has %s", english.Excerpt(typed), s.Label(), english.Some(names, 8))
}

// A phrase is a text divided into words.
type phrase struct {
	text  string
	words []string
	ends  []int
}

func splitWords(text string) phrase {
	p := phrase{text: text}
	begin := -1
	for i, r := range text + " " {
		// A dash separates, except as the sign of a number.
		dash := r == '-' && (begin >= 0 || i+1 == len(text) || !unicode.IsDigit(rune(text[i+1])))
		switch separator := dash || unicode.IsSpace(r) || strings.ContainsRune(",;>→", r); {
		case separator && begin >= 0:
			p.words, p.ends = append(p.words, strings.ToLower(text[begin:i])), append(p.ends, i)
			begin = -1
		case !separator && begin < 0:
			begin = i
		}
	}
	return p
}

// match returns the number of words in form if the phrase begins with them, else 0.
func (p phrase) match(form string) int {
	words := splitWords(form).words
	if len(words) > len(p.words) || !slices.Equal(words, p.words[:len(words)]) {
		return 0
	}
	return len(words)
}

// after returns the text that follows the first n words, or "" if it has no more.
func (p phrase) after(n int) string {
	if n >= len(p.words) {
		return ""
	}
	return strings.TrimLeft(p.text[p.ends[n-1]:], " ,;>→")
}
