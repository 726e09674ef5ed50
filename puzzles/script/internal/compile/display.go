package compile

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

// This file has the expressions that write out a tuple, list or dict.

// newList compiles an expression that always makes a new list, as a tuple of its items.
func (c *compiler) newList(e syntax.Expr) (items expr, ok bool) {
	switch e := unparen(e).(type) {
	case *syntax.ListExpr:
		return c.tuple(e.List), true
	case *syntax.Comprehension:
		if !e.Curly {
			return c.gathering(e), true
		}
	case *syntax.CallExpr:
		if args, ok := builtinCall(e, "sorted"); ok && len(args) == 1 {
			m, unsorted := c.Machine, c.sequence(args[0])
			return computed(func() value { return m.sorted(unsorted.get(), arena.Unset, false) }), true
		}
	}
	return expr{}, false
}

// sequence compiles an expression of which only the items matter, so that a new list can stay a tuple.
func (c *compiler) sequence(e syntax.Expr) expr {
	if items, ok := c.newList(e); ok {
		return items
	}
	if dict, ok := c.globalEntries(e); ok {
		return constant(c.tupleOf(entries(c.Machine, []value{dict})))
	}
	return c.expr(e)
}

// globalEntries returns TABLE for TABLE.items(), if that is a small global dict.
func (c *compiler) globalEntries(e syntax.Expr) (dict value, ok bool) {
	const largest = 1 << 10
	if call, ok := e.(*syntax.CallExpr); ok && len(call.Args) == 0 {
		if dot, ok := call.Fn.(*syntax.DotExpr); ok && dot.Name.Name == "items" {
			if id, ok := dot.X.(*syntax.Ident); ok && scopeOf(id) == resolve.Global {
				dict = c.program.Global(id.Name)
			}
		}
	}
	return dict, dict.Kind() == arena.Dict && c.Len(dict) <= largest
}

// snapshot compiles tuple(e).
func (c *compiler) snapshot(e syntax.Expr) expr {
	if items, ok := c.newList(e); ok {
		return items
	}
	m, sequence := c.Machine, c.expr(e)
	return computed(func() value { return m.tupleOf(sequence.get()) })
}

func (c *compiler) tuple(list []syntax.Expr) expr {
	m, items := c.Machine, c.exprs(list)
	build := func() value {
		v, room := m.Make(arena.Tuple, len(items))
		fill(room, items)
		return v
	}
	if !slices.ContainsFunc(items, func(e expr) bool { return !e.fixed }) {
		return constant(build())
	}
	if len(items) != 2 {
		return computed(build)
	}
	x, y := items[0], items[1]
	return computed(func() value {
		p, q := x.get(), y.get()
		v, room := m.Make(arena.Tuple, 2)
		room[0], room[1] = p, q
		return v
	})
}

func (m *Machine) pair(x, y value) value {
	v, room := m.Make(arena.Tuple, 2)
	room[0], room[1] = x, y
	return v
}

func (c *compiler) dict(e *syntax.DictExpr) expr {
	m := c.Machine
	var keys, items []expr
	for _, entry := range e.List {
		keys = append(keys, c.expr(entry.(*syntax.DictEntry).Key))
		items = append(items, c.expr(entry.(*syntax.DictEntry).Value))
	}
	return computed(func() value {
		dict := m.NewTable(arena.Dict, len(keys))
		for i, key := range keys {
			if !m.Put(dict, key.get(), items[i].get()) {
				arena.Decline("a repeated key")
			}
		}
		return dict
	})
}
