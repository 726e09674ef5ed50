package wordlist

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// plainLetters spells out the letters that Unicode does not take apart.
var plainLetters = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ĳ", "ij", "ø", "o", "ł", "l", "đ", "d", "ħ", "h", "ё", "е", "ς", "σ")

// Unaccent returns a folded word without the accents of its Latin and Greek
// letters. In other scripts such marks are vowels, or make other letters, and stay.
func Unaccent(word string) string {
	if isASCII(word) {
		return word
	}
	var plain strings.Builder
	accented := false // whether a mark on the last letter would be an accent
	for _, r := range norm.NFD.String(word) {
		isMark := unicode.Is(unicode.Mn, r)
		if !isMark {
			accented = unicode.In(r, unicode.Latin, unicode.Greek)
		}
		if !isMark || !accented {
			plain.WriteRune(r)
		}
	}
	return plainLetters.Replace(norm.NFC.String(plain.String()))
}
