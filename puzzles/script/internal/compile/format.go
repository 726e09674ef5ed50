package compile

import (
	"strings"

	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

// A template is a constant format, read once. It has only the conversions that
// the names of moves need, and any other format is left to the interpreter's library.
type template struct {
	fields []field
	end    string
}

// A field is some text, and then an argument.
type field struct {
	before   string
	argument int
	integer  bool // it must be one
}

// render returns Unset if an argument is not of the type that its field expects.
func (m *Machine) render(t *template, args []value) value {
	text := m.Scratch[:0]
	for _, f := range t.fields {
		if f.integer && !args[f.argument].IsInt() {
			return arena.Unset
		}
		text = m.AppendStr(append(text, f.before...), args[f.argument])
	}
	text = append(text, t.end...)
	m.Scratch = text
	return m.String(text)
}

// interpolation compiles "..." % arguments.
func (c *compiler) interpolation(e *syntax.BinaryExpr) (expr, bool) {
	format, ok := e.X.(*syntax.Literal)
	if !ok || e.Op != syntax.PERCENT || format.Token != syntax.STRING {
		return expr{}, false
	}
	t, ok := parsePercent(format.Value.(string))
	if !ok {
		return expr{}, false
	}
	m, x, y := c.Machine, c.expr(e.X), c.expr(e.Y)
	return computed(func() value {
		given := y.get()
		args := []value{given}
		if given.Kind() == arena.Tuple {
			args = m.Words(given)
		}
		if len(args) == len(t.fields) {
			if text := m.render(&t, args); text != arena.Unset {
				return text
			}
		}
		return m.Binary(syntax.PERCENT, x.get(), given)
	}), true
}

func parsePercent(format string) (t template, ok bool) {
	parts := strings.Split(format, "%")
	t.end = parts[0]
	for i, part := range parts[1:] {
		if part == "" || part[0] != 's' && part[0] != 'd' {
			return t, false
		}
		t.fields = append(t.fields, field{t.end, i, part[0] == 'd'})
		t.end = part[1:]
	}
	return t, true
}

// braces compiles "...".format(arguments).
func (c *compiler) braces(format value, args []expr) (expr, bool) {
	if !format.IsString() {
		return expr{}, false
	}
	m := c.Machine
	t, ok := parseBraces(string(m.Text(format)), len(args))
	return computed(func() value {
		base := m.push(args)
		text := m.render(&t, m.stack[base:])
		m.stack = m.stack[:base]
		return text
	}), ok
}

// parseBraces takes fields that are all empty, or all numbered.
func parseBraces(format string, arguments int) (t template, ok bool) {
	parts, automatic := strings.Split(format, "{"), strings.Contains(format, "{}")
	t.end = parts[0]
	for i, part := range parts[1:] {
		name, rest, closed := strings.Cut(part, "}")
		number, valid := decimal([]byte(name))
		if automatic {
			number, valid = i, name == ""
		}
		if !closed || !valid || number >= arguments {
			return t, false
		}
		t.fields = append(t.fields, field{before: t.end, argument: number})
		t.end = rest
	}
	return t, strings.Count(format, "}") == len(t.fields)
}
