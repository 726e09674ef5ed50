package arena

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// A board is often a string, searched and changed a letter at a time. These
// operations take eight letters at once, and so do not branch on each.

const eachByte = 0x0101010101010101

// matches returns a 1 in each byte of the word that is that letter.
func matches(word uint64, letter byte) uint64 {
	const low = 0x7f * eachByte
	word ^= uint64(letter) * eachByte
	// Adding carries into the top bit of any byte whose other bits are not all zero.
	return ^(word&low + low | word) >> 7 & eachByte
}

// overhang is how far a string's last word may reach beyond it. A space has that much to spare.
const overhang = 8

// padded returns a long string's bytes, and whatever follows in its last word.
func (a *Arena) padded(v Value) []byte {
	return a.bytes[v.space()][v.offset() : v.offset()+v.length()+overhang-1]
}

// findLetter returns where a letter first occurs in a string, or -1.
func (a *Arena) findLetter(v Value, letter byte) int {
	at, found := 0, matches(v.content(), letter)
	if v.Kind() == Long {
		found = 0
		for text := a.padded(v); len(text) >= 8; text, at = text[8:], at+8 {
			if found = matches(binary.LittleEndian.Uint64(text), letter); found != 0 {
				break
			}
		}
	}
	at += bits.TrailingZeros64(found) / 8
	if at < v.textLength() {
		return at
	}
	return -1
}

// FindLastLetter returns where a letter last occurs in a string, or -1.
func (a *Arena) FindLastLetter(v Value, letter byte) int {
	text := a.Text(v)
	for ; len(text) >= 8; text = text[:len(text)-8] {
		if found := matches(binary.LittleEndian.Uint64(text[len(text)-8:]), letter); found != 0 {
			return len(text) - 1 - bits.LeadingZeros64(found)/8
		}
	}
	return bytes.LastIndexByte(text, letter)
}

// ReplaceLetter returns a string with every byte of one kind changed to another.
func (a *Arena) ReplaceLetter(v Value, from, to byte) Value {
	replaced := func(word uint64) uint64 { return word ^ matches(word, from)*uint64(from^to) }
	if v.Kind() == Short {
		return a.Substring(short(replaced(v.content()), longestShort), 0, v.shortLength())
	}
	text := a.padded(v)
	changed, room := a.room(len(text))
	for i := 0; i+8 <= len(text); i += 8 {
		binary.LittleEndian.PutUint64(room[i:], replaced(binary.LittleEndian.Uint64(text[i:])))
	}
	return changed.part(0, v.length())
}
