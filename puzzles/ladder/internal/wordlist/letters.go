package wordlist

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// Fold returns a word in lower case with its accents composed, the form in
// which words are compared.
func Fold(word string) string {
	if isASCII(word) {
		return strings.ToLower(word)
	}
	return norm.NFC.String(cases.Lower(language.Und).String(word))
}

// Letters appends what a reader sees as the letters of a word, however many
// code points each one takes.
func Letters(dst []string, word string) []string {
	if isASCII(word) {
		for i := range len(word) {
			dst = append(dst, word[i:i+1])
		}
		return dst
	}
	for state := -1; word != ""; {
		var letter string
		letter, word, _, state = uniseg.FirstGraphemeClusterInString(word, state)
		dst = append(dst, letter)
	}
	return dst
}

// FirstLetter returns the number of bytes in the first of a word's [Letters].
func FirstLetter(word string) int {
	if isASCII(word[:min(len(word), 2)]) {
		return 1
	}
	letter, _, _, _ := uniseg.FirstGraphemeClusterInString(word, -1)
	return len(letter)
}

// Length returns the number of [Letters] in a word.
func Length(word string) int {
	if isASCII(word) {
		return len(word)
	}
	return uniseg.GraphemeClusterCount(word)
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// isPlain reports whether a text is a word in the letters a to z, as nearly all are.
func isPlain(text string) bool { return text != "" && plainPrefix(text) == len(text) }

// plainPrefix returns how many of those letters a text begins with.
func plainPrefix(text string) int {
	for i := range len(text) {
		if text[i] < 'a' || text[i] > 'z' {
			return i
		}
	}
	return len(text)
}

// IsWord reports whether a text consists of letters, in any alphabet.
func IsWord(text string) bool {
	for _, r := range text {
		if (r < 'a' || r > 'z') && !unicode.IsLetter(r) && !unicode.IsMark(r) && !unicode.Is(unicode.Join_Control, r) {
			return false
		}
	}
	return text != ""
}

// isSymbols reports whether a text is a word in an alphabet of digits or pictures.
func isSymbols(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.IsControl(r)
	})
}

func isCapitalised(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first) || unicode.IsTitle(first)
}
