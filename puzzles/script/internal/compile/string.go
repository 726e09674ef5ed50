package compile

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"example.com/wend/puzzles/script/internal/arena"
)

// This file has the usual forms of the methods of strings. The receiver is args[0].

func count(m *Machine, args []value) value {
	return arena.Int(bytes.Count(m.Text(args[0]), m.Text(args[1])))
}

func find(m *Machine, args []value) value {
	if len(args) == 2 {
		return arena.Int(m.Find(args[0], args[1]))
	}
	i, j := arena.Bounds(args[2], argument(args, 3, arena.None), m.Len(args[0]))
	at := m.Find(m.Substring(args[0], i, max(i, j)), args[1])
	if at < 0 {
		return arena.Int(-1)
	}
	return arena.Int(i + at)
}

func indexOfText(m *Machine, args []value) value { return arena.Int(found(find(m, args).Int())) }

func findLast(m *Machine, args []value) value {
	if letter, ok := args[1].Letter(); ok {
		return arena.Int(m.FindLastLetter(args[0], letter))
	}
	return arena.Int(bytes.LastIndex(m.Text(args[0]), m.Text(args[1])))
}

func startsWith(m *Machine, args []value) value {
	if !args[1].IsString() {
		return m.borrowMethod("startswith", args, nil)
	}
	return arena.Truth(bytes.HasPrefix(m.Text(args[0]), m.Text(args[1])))
}

func endsWith(m *Machine, args []value) value {
	if !args[1].IsString() {
		return m.borrowMethod("endswith", args, nil)
	}
	return arena.Truth(bytes.HasSuffix(m.Text(args[0]), m.Text(args[1])))
}

func join(m *Machine, args []value) value { return m.Join(args[0], m.Items(args[1])) }

func replace(m *Machine, args []value) value {
	if from, ok := args[1].Letter(); ok && len(args) == 3 {
		if to, ok := args[2].Letter(); ok {
			return m.ReplaceLetter(args[0], from, to)
		}
	}
	if m.Len(args[1]) == 0 || !args[1].IsString() || !args[2].IsString() {
		return m.borrowMethod("replace", args, nil)
	}
	base := m.pushParts(args[0], args[1], argument(args, 3, arena.Int(-1)).Int())
	text := m.Join(args[2], m.stack[base:])
	m.stack = m.stack[:base]
	return text
}

func split(m *Machine, args []value) value {
	if !args[1].IsString() || m.Len(args[1]) == 0 {
		return m.borrowMethod("split", args, nil)
	}
	return m.ListOf(m.popTuple(m.pushParts(args[0], args[1], -1)))
}

// pushParts cuts a string at so many separators, or at all if that is negative.
func (m *Machine) pushParts(rest, separator value, cuts int) (base int) {
	base = len(m.stack)
	for gap, n := m.Len(separator), m.Len(rest); cuts != 0; cuts-- {
		i := m.Find(rest, separator)
		if i < 0 {
			break
		}
		m.gather(m.Substring(rest, 0, i))
		rest, n = m.Substring(rest, i+gap, n), n-i-gap
	}
	m.gather(rest)
	return base
}

func isASCII(text []byte) bool {
	return !slices.ContainsFunc(text, func(b byte) bool { return b >= utf8.RuneSelf })
}

func strip(name string) func(*Machine, []value) value {
	return func(m *Machine, args []value) value {
		text, cut := m.Text(args[0]), []byte(" \t\n\v\f\r")
		if len(args) > 1 && len(m.Text(args[1])) > 0 {
			cut = m.Text(args[1])
		}
		if !isASCII(text) {
			return m.borrowMethod(name, args, nil)
		}
		i, j := 0, len(text)
		for name != "rstrip" && i < j && slices.Contains(cut, text[i]) {
			i++
		}
		for name != "lstrip" && i < j && slices.Contains(cut, text[j-1]) {
			j--
		}
		return m.Substring(args[0], i, j)
	}
}

// classTest returns a method that, for one ASCII letter, asks whether it is between a pair of the bounds.
func classTest(name string, bounds ...byte) func(*Machine, []value) value {
	return func(m *Machine, args []value) value {
		text := m.Text(args[0])
		if len(text) != 1 || !isASCII(text) {
			return m.borrowMethod(name, args, nil)
		}
		for pair := range slices.Chunk(bounds, 2) {
			if pair[0] <= text[0] && text[0] <= pair[1] {
				return arena.True
			}
		}
		return arena.False
	}
}

// recase returns a method that turns one alphabet into the other, each given by its first letter.
func recase(name string, from, to byte) func(*Machine, []value) value {
	const letters = 26
	return func(m *Machine, args []value) value {
		m.Scratch = m.AppendText(m.Scratch[:0], args[0])
		for i, b := range m.Scratch {
			if b >= utf8.RuneSelf {
				return m.borrowMethod(name, args, nil)
			}
			if b-from < letters {
				m.Scratch[i] = b - from + to
			}
		}
		return m.String(m.Scratch)
	}
}

func elements(asNumbers bool) func(*Machine, []value) value {
	return func(m *Machine, args []value) value {
		text := m.Text(args[0])
		view, items := m.Make(arena.View, len(text))
		for i, b := range text {
			if asNumbers {
				items[i] = arena.Int(int(b))
			} else {
				items[i] = arena.Char(b)
			}
		}
		return view
	}
}

func codepoints(asNumbers bool) func(*Machine, []value) value {
	return func(m *Machine, args []value) value {
		base := len(m.stack)
		for _, r := range string(m.Text(args[0])) {
			if asNumbers {
				m.gather(arena.Int(int(r)))
			} else {
				m.Scratch = utf8.AppendRune(m.Scratch[:0], r)
				m.gather(m.String(m.Scratch))
			}
		}
		return m.popTuple(base).As(arena.View)
	}
}
