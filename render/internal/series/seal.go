package series

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
)

// A seal is a checksum in a comment, by which a picture is later known to be unchanged.
// It tells wend's work from a person's, and is no defence against forgery.

// A commentStyle is how a format holds a comment.
type commentStyle struct {
	comment func(text string) []byte
	// place returns where the comment goes in a file that lacks it, or ends in a file that has it.
	place func(content []byte) int
}

// commentStyles is keyed by extension.
var commentStyles = map[string]commentStyle{
	"svg": {between("<!-- ", " -->\n"), atEnd},
	"tex": {between("% ", "\n"), atEnd},
	"pdf": {between("% ", "\n"), func(pdf []byte) int { return bytes.LastIndex(pdf, []byte("startxref")) }},
	"png": {textChunk, func(png []byte) int { return len(png) - lastChunkSize }},
}

// seal returns a picture in svg, tex, pdf or png, with a checksum of itself and a label.
func seal(content []byte, format, label string) []byte {
	s := commentStyles[format]
	at := s.place(content)
	return slices.Concat(content[:at], s.checksum(content, label), content[at:])
}

// isSealed reports whether a file is just as [seal] returned it for a label.
func isSealed(sealed []byte, format, label string) bool {
	s := commentStyles[format]
	end := s.place(sealed)
	start := end - len(s.checksum(nil, label))
	return start >= 0 && bytes.Equal(sealed[start:end], s.checksum(slices.Concat(sealed[:start], sealed[end:]), label))
}

func (s commentStyle) checksum(content []byte, label string) []byte {
	sum := sha256.New()
	sum.Write([]byte(label + "\x00"))
	sum.Write(content)
	return s.comment(fmt.Sprintf("wend checksum %x", sum.Sum(nil)[:16]))
}

func between(opening, closing string) func(string) []byte {
	return func(text string) []byte { return []byte(opening + text + closing) }
}

func atEnd(content []byte) int { return len(content) }

// lastChunkSize is that of a PNG's IEND: a length, a type and a CRC.
const lastChunkSize = 12

func textChunk(text string) []byte {
	data := []byte("Comment\x00" + text)
	typed := append([]byte("tEXt"), data...)
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), typed...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(typed))
}
