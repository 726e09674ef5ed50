package arena

import "encoding/binary"

const empty = Value(Short)

// Join returns some strings with a separator between them.
func (a *Arena) Join(separator Value, parts []Value) Value {
	gap := separator.textLength()
	n := gap * max(len(parts)-1, 0)
	for _, part := range parts {
		if !part.IsString() {
			Decline("a value that is not a string")
		}
		n += part.textLength()
	}
	v, room := a.room(n + overhang) // a short string is written as a whole word
	at := 0
	for i, part := range parts {
		if gap > 0 && i > 0 {
			at += a.write(room[at:], separator)
		}
		if part.Kind() == Short {
			binary.LittleEndian.PutUint64(room[at:], part.content())
			at += part.shortLength()
		} else {
			at += copy(room[at:], a.long(part))
		}
	}
	if n <= longestShort {
		return shortOf(room[:n])
	}
	return v.part(0, n)
}

func (a *Arena) write(room []byte, v Value) int {
	if v.Kind() == Long {
		return copy(room, a.long(v))
	}
	binary.LittleEndian.PutUint64(room, v.content())
	return v.shortLength()
}

// Concat returns the sum of some strings, or of some tuples.
func (a *Arena) Concat(parts []Value) Value {
	if parts[0].Kind() != Tuple {
		return a.Join(empty, parts)
	}
	n := 0
	for _, part := range parts {
		if part.Kind() != Tuple {
			Decline("+ on these types")
		}
		n += part.length()
	}
	v, room := a.Make(Tuple, n)
	for _, part := range parts {
		copyWords(room, a.Words(part))
		room = room[part.length():]
	}
	return v
}

func (a *Arena) joinStrings(x, y Value) Value {
	if m, n := x.textLength(), y.textLength(); m+n <= longestShort {
		return short(x.content()|y.content()<<(8*uint(m)&63), m+n)
	}
	return a.Concat([]Value{x, y})
}
