package arena

import (
	"encoding/binary"
	"slices"
	"strconv"
)

// A short string has its length beside its kind, and its bytes above them.
const (
	longestShort     = 7
	shortLengthShift = 5
)

// Char returns the string of one byte.
func Char(b byte) Value { return Value(b)<<8 | 1<<shortLengthShift | Value(Short) }

// Letter returns the byte of a string that has just one.
func (v Value) Letter() (byte, bool) { return byte(v >> 8), v&0xff == Char(0) }

func short(content uint64, n int) Value {
	return Value(content<<8) | Value(n)<<shortLengthShift | Value(Short)
}

func (v Value) content() uint64  { return uint64(v) >> 8 }
func (v Value) shortLength() int { return int(v >> shortLengthShift & longestShort) }

// textLength returns the length of a string.
func (v Value) textLength() int {
	if v.Kind() == Short {
		return v.shortLength()
	}
	return v.length()
}

func shortOf(text []byte) Value {
	var content uint64
	if cap(text) >= 8 {
		content = binary.LittleEndian.Uint64(text[:8]) & (1<<(8*uint(len(text))&63) - 1)
	} else {
		for i, b := range text {
			content |= uint64(b) << (8 * i)
		}
	}
	return short(content, len(text))
}

// room returns n bytes for the caller to fill, as a long string.
func (a *Arena) room(n int) (Value, []byte) {
	space, at := a.bytes[a.own&1], a.used.bytes
	if at+n+overhang > len(space) {
		panic(shortageError{bytes: at + n + overhang})
	}
	a.used.bytes = at + n
	return a.window(Long, at, n), space[at : at+n]
}

// String returns the string of those bytes.
func (a *Arena) String(text []byte) Value {
	if len(text) <= longestShort {
		return shortOf(text)
	}
	v, room := a.room(len(text))
	copy(room, text)
	return v
}

// Spell returns a string of n bytes, which next gives eight at a time, the first lowest and any spare ones zero.
func (a *Arena) Spell(n int, next func(letters int) uint64) Value {
	if n <= longestShort {
		return short(next(n), n)
	}
	v, room := a.room(n + overhang)
	for i := 0; i < n; i += 8 {
		binary.LittleEndian.PutUint64(room[i:], next(min(n-i, 8)))
	}
	return v.part(0, n)
}

// Text returns the bytes of a string, which must not be changed.
func (a *Arena) Text(v Value) []byte {
	if v.Kind() == Long {
		return a.long(v)
	}
	if v.Kind() != Short {
		Decline("a value that is not a string")
	}
	_, room := a.room(8)
	binary.LittleEndian.PutUint64(room, v.content())
	return room[:v.shortLength()]
}

func (a *Arena) long(v Value) []byte {
	return a.bytes[v.space()][v.offset() : v.offset()+v.length()]
}

// AppendText appends the bytes of a string.
func (a *Arena) AppendText(dst []byte, v Value) []byte {
	if v.Kind() == Short {
		return binary.LittleEndian.AppendUint64(dst, v.content())[:len(dst)+v.shortLength()]
	}
	if len(dst) > mostInScratch {
		Decline("a very long string")
	}
	return append(dst, a.Text(v)...)
}

// mostInScratch stops a string that is being built long before it could fill the memory.
const mostInScratch = 1 << 22

// AppendStr appends what Starlark's str gives.
func (a *Arena) AppendStr(dst []byte, v Value) []byte {
	switch {
	case v.IsInt() && uint64(v) < 2*10:
		return append(dst, '0'+byte(v.Int64()))
	case v.IsInt():
		return strconv.AppendInt(dst, v.Int64(), 10)
	case v.IsString():
		return a.AppendText(dst, v)
	case v.Kind() == Tuple:
		return a.appendTuple(dst, v)
	}
	return append(dst, a.Export(v).String()...)
}

// appendTuple writes a tuple of integers itself, since many moves are named by one.
func (a *Arena) appendTuple(dst []byte, v Value) []byte {
	items := a.Words(v)
	if len(items) < 2 || slices.ContainsFunc(items, func(item Value) bool { return !item.IsInt() }) {
		return append(dst, a.Export(v).String()...)
	}
	before := "("
	for _, item := range items {
		dst, before = a.AppendStr(append(dst, before...), item), ", "
	}
	return append(dst, ')')
}

// Substring returns the bytes from i up to j of a string.
func (a *Arena) Substring(v Value, i, j int) Value {
	switch {
	case v.Kind() == Short:
		return short(v.content()>>(8*uint(i)&63)&(1<<(8*uint(j-i)&63)-1), j-i)
	case j-i <= longestShort:
		return shortOf(a.long(v)[i:j])
	}
	return v.part(i, j)
}
