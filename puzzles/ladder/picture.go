package ladder

import (
	"slices"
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

func moveName(m stategraph.Move[rung]) string {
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

func wordPicture(r rung) picture.Picture { return spell(r.word, nil) }

func movePicture(m stategraph.Move[rung]) picture.Picture {
	from, to := wordlist.Letters(nil, m.From.word), wordlist.Letters(nil, m.To.word)
	if len(to) > len(from) {
		return spell(m.To.word, []int{firstChange(from, to)})
	}
	return spell(m.To.word, differences(m.From.word, m.To.word))
}

// spell sets a word's letters side by side, with the changed ones on coloured tiles.
func spell(word string, changed []int) picture.Picture {
	const size, height = 15, 20
	p := picture.Picture{Height: height}
	letters := wordlist.Letters(nil, word)
	if slices.ContainsFunc([]rune(word), func(r rune) bool { return unicode.In(r, unicode.Arabic, unicode.Hebrew) }) {
		letters, changed = []string{word}, nil // such letters join up, and run the other way
	}
	for i, letter := range letters {
		width, ink := 5+9*float64(uniseg.StringWidth(letter)), picture.Ink
		if slices.Contains(changed, i) {
			p.Add(picture.Rect{X: p.Width - 0.5, Width: width + 1, Height: height, Radius: 3, Color: picture.Accent})
			ink = picture.Paper
		}
		p.Add(picture.Text{X: p.Width + width/2, Y: height/2 - 0.5, Size: size, Text: letter, Bold: true, Color: ink})
		p.Width += width
	}
	return p
}
