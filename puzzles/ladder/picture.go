package ladder

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"example.com/wend/puzzles/ladder/internal/wordlist"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// firstChange returns the first position at which two lists of letters differ.
func firstChange(a, b []string) (at int) {
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	return at
}

func moveName(m stategraph.Transition[rung]) string {
	from, to := wordlist.Letters(nil, m.From.word), wordlist.Letters(nil, m.To.word)
	switch at := firstChange(from, to); {
	case len(to) > len(from):
		return "add " + to[at]
	case len(to) < len(from):
		return "drop " + from[at]
	case len(differences(m.From.word, m.To.word)) == 1:
		return from[at] + "→" + to[at]
	}
	return "anagram"
}

// changes returns the places of the letters that a move brings into a word.
func changes(before, after string) []int {
	if from, to := wordlist.Letters(nil, before), wordlist.Letters(nil, after); len(to) > len(from) {
		return []int{firstChange(from, to)}
	}
	return differences(before, after)
}

func isRightToLeft(word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool { return unicode.In(r, unicode.Arabic, unicode.Hebrew) })
}

func (l *ladder) wordPicture(r rung) picture.Picture { return l.tiles(r.word, nil) }

func (l *ladder) movePicture(m stategraph.Transition[rung]) picture.Picture {
	return l.tiles(m.To.word, changes(m.From.word, m.To.word))
}

// tiles sets a word's letters side by side, with the changed ones on coloured tiles.
func (l *ladder) tiles(word string, changed []int) picture.Picture {
	const size, height = 15, 20
	p := picture.Picture{Height: height}
	letters := wordlist.Letters(nil, l.spell(word))
	if isRightToLeft(word) {
		letters, changed = []string{word}, nil // such letters join up
	}
	at := 0 // in the word as it is played, where ß may be two letters
	for _, letter := range letters {
		width, ink := 5+9*float64(uniseg.StringWidth(letter)), picture.Ink
		end := at + wordlist.Length(l.list.key(letter))
		if slices.Contains(changed, at) || slices.Contains(changed, end-1) {
			p.Add(picture.Rect{X: p.Width - 0.5, Width: width + 1, Height: height, Radius: 3, Color: picture.Accent})
			ink = picture.Paper
		}
		p.Add(picture.Text{X: p.Width + width/2, Y: height/2 - 0.5, Size: size, Text: letter, Bold: true, Color: ink})
		p.Width, at = p.Width+width, end
	}
	return p
}
