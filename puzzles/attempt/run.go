package attempt

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles"
)

// A match is a move that a text may begin with, and the rest of the text.
type match struct {
	puzzles.Move
	rest string
	// isRun says that the move was run together with others.
	isRun bool
}

// readRun returns the moves that begin a run such as dlUrrrdL or 4r. The rules may read it themselves.
func readRun(s puzzles.State, moves []puzzles.Move, text string) (matches []match) {
	names := func(m puzzles.Move) []string { return append([]string{m.Name}, m.Aliases...) }
	hasDigit := func(name string) bool { return strings.ContainsFunc(name, unicode.IsDigit) }
	if !slices.ContainsFunc(moves, func(m puzzles.Move) bool { return slices.ContainsFunc(names(m), hasDigit) }) {
		text = withoutCounts(text)
	}
	if name, rest, ok := s.ReadMove(text); ok {
		if i := slices.IndexFunc(moves, func(m puzzles.Move) bool { return m.Name == name }); i >= 0 {
			return []match{{moves[i], rest, true}}
		}
		return nil
	}
	for _, isSame := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		for _, m := range moves {
			for _, name := range names(m) {
				if rest, ok := cutName(text, name, isSame); ok && !slices.ContainsFunc(matches, func(x match) bool { return x.To == m.To && x.rest == rest }) {
					matches = append(matches, match{m, rest, true})
				}
			}
		}
		if matches != nil {
			break
		}
	}
	return matches
}

// cutName takes a name from the front of a text, but never half of a number.
func cutName(text, name string, isSame func(a, b string) bool) (rest string, ok bool) {
	if name == "" || len(name) > len(text) || !isSame(text[:len(name)], name) {
		return "", false
	}
	last, _ := utf8.DecodeLastRuneInString(name)
	next, _ := utf8.DecodeRuneInString(text[len(name):])
	return strings.TrimLeft(text[len(name):], " ,;"), !unicode.IsDigit(last) || !unicode.IsDigit(next)
}

var counted = lazy.Regexp(`([1-9]\d{0,3})(?:(\pL)|\(([^()\d]*)\))`)

// withoutCounts writes out 3r as rrr, and 2(ul) as ulul, unless that would be very long.
func withoutCounts(text string) string {
	const longest = 1 << 20
	for size := 0; strings.ContainsAny(text, "123456789"); {
		written := counted().ReplaceAllStringFunc(text, func(run string) string {
			m := counted().FindStringSubmatch(run)
			times, _ := strconv.Atoi(m[1]) // the pattern allows only numbers
			if size += times * len(m[2]+m[3]); size > longest {
				return run
			}
			return strings.Repeat(m[2]+m[3], times)
		})
		if written == text {
			break
		}
		text = written
	}
	return text
}
