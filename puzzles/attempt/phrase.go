package attempt

import (
	"slices"
	"strings"
	"unicode"
)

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
