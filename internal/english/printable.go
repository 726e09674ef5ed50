package english

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isHazard reports whether a character could command a terminal, reorder the text round it
// or spoil XML. No output holds one as it is.
func isHazard(r rune) bool {
	if r <= unicode.MaxLatin1 {
		return unicode.IsControl(r) && r != '\t' && r != '\n'
	}
	return '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069' || r == 0xfffe || r == 0xffff
}

// Visible makes a user's text fit for a picture or a file. It writes each control character but
// tab and newline, and each byte that is not UTF-8, as an escape such as \x1b, so texts stay distinct.
func Visible(text string) string { return VisibleAfter(`\`, text) }

// VisibleAfter is [Visible] for a language that needs a backslash written in its own way.
func VisibleAfter(backslash, text string) string {
	return replace(strings.ReplaceAll(text, "\r\n", "\n"), isHazard, func(letter string) string { return backslash + escape(letter)[1:] })
}

// Printable is [Visible] for one line of a terminal, where tabs, newlines and marks of direction are escaped too.
func Printable(text string) string {
	return replace(text, func(r rune) bool { return r < ' ' || isHazard(r) || unicode.Is(unicode.Bidi_Control, r) }, escape)
}

// VisibleJSON is [Visible] for encoded JSON, whose own escapes lose nothing.
func VisibleJSON(encoded []byte) string {
	return replace(string(encoded), isHazard, func(letter string) string { return fmt.Sprintf(`\u%04x`, []rune(letter)[0]) })
}

func escape(letter string) string { return strings.Trim(strconv.QuoteToASCII(letter), `"`) }

// replace rewrites the chosen characters, and the bytes that are none.
func replace(text string, chosen func(rune) bool, with func(letter string) string) string {
	var b strings.Builder
	copied := 0
	for at, r := range text {
		if ' ' <= r && r <= '~' {
			continue
		}
		_, size := utf8.DecodeRuneInString(text[at:])
		if chosen(r) || r == utf8.RuneError && size == 1 {
			b.WriteString(text[copied:at] + with(text[at:at+size]))
			copied = at + size
		}
	}
	if copied == 0 {
		return text
	}
	return b.String() + text[copied:]
}
