package compile

import (
	"math"
	"slices"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

// A builtin is one of Starlark's functions, or a method with its receiver as the first argument.
type builtin struct {
	least, most int // arguments
	plain       func(m *Machine, args []value) value
	// keyed is in place of plain, for those that take keywords.
	keyed func(m *Machine, args, keywords []value) value
	// itemsOnly says that it looks only at the items of a single argument.
	itemsOnly bool
}

const many = math.MaxInt

var builtins map[string]*builtin

// The table is filled here because sorted can call any function, and so refers back to it.
func init() {
	builtins = map[string]*builtin{
		"abs":       {least: 1, most: 1, plain: absolute},
		"all":       {least: 1, most: 1, plain: all, itemsOnly: true},
		"any":       {least: 1, most: 1, plain: some, itemsOnly: true},
		"bool":      {least: 1, most: 1, plain: func(m *Machine, args []value) value { return arena.Truth(m.IsTrue(args[0])) }},
		"chr":       {least: 1, most: 1, plain: character},
		"dict":      {most: 1, keyed: newDict, itemsOnly: true},
		"enumerate": {least: 1, most: 2, plain: enumerate, itemsOnly: true},
		"float":     {most: 1, plain: borrowed("float")},
		"hash":      {most: 1, plain: borrowed("hash")},
		"int":       {least: 1, most: 2, keyed: integer},
		"len":       {least: 1, most: 1, plain: func(m *Machine, args []value) value { return arena.Int(m.Len(args[0])) }},
		"list":      {most: 1, plain: newList, itemsOnly: true},
		"max":       {least: 1, most: many, keyed: extreme(1), itemsOnly: true},
		"min":       {least: 1, most: many, keyed: extreme(-1), itemsOnly: true},
		"ord":       {least: 1, most: 1, plain: ordinal},
		"range":     {least: 1, most: 3, plain: newRange},
		"repr":      {most: 1, plain: borrowed("repr")},
		"reversed":  {least: 1, most: 1, plain: reversed, itemsOnly: true},
		"set":       {most: 1, plain: newSet, itemsOnly: true},
		"sorted":    {least: 1, most: 1, keyed: sorted, itemsOnly: true},
		"str":       {least: 1, most: 1, plain: str},
		"tuple":     {most: 1, plain: newTuple},
		"type":      {least: 1, most: 1, plain: typeName},
		"zip":       {most: many, plain: zip},
	}
}

func (b *builtin) accepts(args, keywords []value) bool {
	return b != nil && b.least <= len(args) && len(args) <= b.most && (b.keyed != nil || len(keywords) == 0)
}

// code returns what to call with so many plain arguments, or nil if the built-in does not accept them.
func (b *builtin) code(n int) func(*Machine, []value) value {
	switch {
	case !b.accepts(make([]value, n), nil):
		return nil
	case b.keyed != nil:
		return func(m *Machine, args []value) value { return b.keyed(m, args, nil) }
	}
	return b.plain
}

func (m *Machine) callBuiltin(b *builtin, args, keywords []value) value {
	if !b.accepts(args, keywords) {
		arena.Decline("this call of a built-in")
	}
	if b.keyed != nil {
		return b.keyed(m, args, keywords)
	}
	return b.plain(m, args)
}

func (c *compiler) builtinCall(name string, list []syntax.Expr) expr {
	m, b := c.Machine, builtins[name]
	if b == nil {
		return declined(name)
	}
	if inlined, ok := c.inlined(name, list); ok {
		return inlined
	}
	compile := c.expr
	if b.itemsOnly && len(list) == 1 {
		compile = c.sequence
	}
	args := c.arguments(list, compile)
	if f := b.code(len(args.positional)); f != nil && args.areOperands() {
		var code operation
		for kind := range code {
			code[kind] = f
		}
		return m.operate(&code, args.positional)
	}
	return computed(func() value {
		return m.invoke(&args, func(args, keywords []value) value { return m.callBuiltin(b, args, keywords) })
	})
}

// inlined compiles the commonest calls without the stack.
func (c *compiler) inlined(name string, list []syntax.Expr) (expr, bool) {
	m := c.Machine
	switch {
	case !arePlain(list):
	case name == "tuple" && len(list) == 1:
		return c.snapshot(list[0]), true
	case name == "len" && len(list) == 1:
		x := c.sequence(list[0])
		return computed(func() value { return arena.Int(m.Len(x.get())) }), true
	case name == "abs" && len(list) == 1:
		x := c.expr(list[0])
		return computed(func() value { return m.absolute(x.get()) }), true
	case (name == "min" || name == "max") && len(list) == 2:
		x, y, sign := c.expr(list[0]), c.expr(list[1]), map[string]int{"min": -1, "max": 1}[name]
		return computed(func() value {
			p, q := x.get(), y.get()
			if sign*m.Order(q, p) > 0 {
				return q
			}
			return p
		}), true
	}
	return expr{}, false
}

func borrowed(name string) func(*Machine, []value) value {
	f := starlark.Universe[name]
	return func(m *Machine, args []value) value { return m.borrow(f, args, nil) }
}

func absolute(m *Machine, args []value) value { return m.absolute(args[0]) }

func (m *Machine) absolute(v value) value {
	if v.IsInt() && v != math.MinInt64 {
		return max(v, -v)
	}
	return m.borrow(starlark.Universe["abs"], []value{v}, nil)
}

func all(m *Machine, args []value) value {
	return arena.Truth(!slices.ContainsFunc(m.Items(args[0]), func(v value) bool { return !m.IsTrue(v) }))
}

func some(m *Machine, args []value) value {
	return arena.Truth(slices.ContainsFunc(m.Items(args[0]), m.IsTrue))
}

func character(m *Machine, args []value) value {
	if n := args[0].Int(); 0 <= n && n < utf8.RuneSelf {
		return arena.Char(byte(n))
	}
	return m.borrow(starlark.Universe["chr"], args, nil)
}

func ordinal(m *Machine, args []value) value {
	if text := m.Text(args[0]); len(text) == 1 && text[0] < utf8.RuneSelf {
		return arena.Int(int(text[0]))
	}
	return m.borrow(starlark.Universe["ord"], args, nil)
}

func integer(m *Machine, args, keywords []value) value {
	switch v := args[0]; {
	case len(args)+len(keywords) > 1:
	case v.IsInt():
		return v
	case v == arena.False:
		return arena.Int(0)
	case v == arena.True:
		return arena.Int(1)
	case v.Kind() == arena.Float:
		x, _ := m.Number(v)
		if n, ok := arena.Whole(math.Trunc(x)); ok {
			return n
		}
	case v.Kind() == arena.Short:
		if n, ok := decimal(m.Text(v)); ok {
			return arena.Int(n)
		}
	}
	return m.borrow(starlark.Universe["int"], args, keywords)
}

// decimal reads a few digits.
func decimal(digits []byte) (n int, ok bool) {
	const longest = 9
	for _, digit := range digits {
		if digit < '0' || digit > '9' {
			return 0, false
		}
		n = 10*n + int(digit-'0')
	}
	return n, 0 < len(digits) && len(digits) <= longest
}

func str(m *Machine, args []value) value {
	if args[0].IsString() {
		return args[0]
	}
	m.Scratch = m.AppendStr(m.Scratch[:0], args[0])
	return m.String(m.Scratch)
}

func typeName(m *Machine, args []value) value {
	if args[0].Kind() == arena.View {
		arena.Decline("the type of a view")
	}
	m.Scratch = append(m.Scratch[:0], m.Type(args[0])...)
	return m.String(m.Scratch)
}
