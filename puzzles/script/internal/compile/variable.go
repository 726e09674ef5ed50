package compile

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

// address returns where a variable is, or else where its cell is.
func (c *compiler) address(b *resolve.Binding) *value {
	if b.Scope == resolve.Free {
		return &c.function.variables[len(c.function.source.Locals)+b.Index]
	}
	return &c.function.variables[b.Index]
}

func (c *compiler) variable(id *syntax.Ident) expr {
	m, binding := c.Machine, id.Binding.(*resolve.Binding)
	switch binding.Scope {
	case resolve.Local:
		at := c.address(binding)
		if c.assigned[binding.Index] {
			return expr{at: at}
		}
		if !slices.Contains(c.function.unsure, binding.Index) {
			c.function.unsure = append(c.function.unsure, binding.Index)
		}
		return computed(func() value { return checked(*at) })
	case resolve.Cell, resolve.Free:
		cell := c.address(binding)
		return computed(func() value { return checked(*m.Word(*cell)) })
	case resolve.Global:
		if v := c.program.Global(id.Name); v != arena.Unset {
			return constant(v)
		}
	case resolve.Universal:
		if _, callable := starlark.Universe[id.Name].(starlark.Callable); callable {
			return constant(newBuiltin(m.Arena, id.Name, arena.Unset))
		}
		return constant(m.Borrow(starlark.Universe[id.Name], nil))
	}
	return declined(id.Name)
}

func checked(v value) value {
	if v == arena.Unset {
		panic(arena.DeclinedError("a variable without a value"))
	}
	return v
}

// perhaps compiles code that might not run, and returns which locals have a value after it.
func (c *compiler) perhaps(compile func()) (assigned []bool) {
	before := slices.Clone(c.assigned)
	compile()
	assigned, c.assigned = c.assigned, before
	return assigned
}

// A target is what can be assigned to: a local variable, or else some code.
type target struct {
	at    *value
	store func(value)
}

func (t target) set(v value) {
	if t.at == nil {
		t.store(v)
		return
	}
	*t.at = v
}

func (c *compiler) target(e syntax.Expr) target {
	m := c.Machine
	switch e := unparen(e).(type) {
	case *syntax.Ident:
		binding := e.Binding.(*resolve.Binding)
		at := c.address(binding)
		if binding.Scope == resolve.Cell {
			return target{store: func(v value) { *m.Word(*at) = v }}
		}
		c.assigned[binding.Index] = true
		return target{at: at}
	case *syntax.IndexExpr:
		x, i := c.expr(e.X), c.expr(e.Y)
		return target{store: func(v value) { m.SetIndex(x.get(), i.get(), v) }}
	case *syntax.TupleExpr:
		return c.unpacking(e.List)
	case *syntax.ListExpr:
		return c.unpacking(e.List)
	}
	return target{store: func(value) { arena.Decline("assigning to a field") }}
}

func (c *compiler) targets(list []syntax.Expr) []target {
	targets := make([]target, len(list))
	for i, e := range list {
		targets[i] = c.target(e)
	}
	return targets
}

func (c *compiler) unpacking(list []syntax.Expr) target {
	m, parts := c.Machine, c.targets(list)
	onlyLocals := !slices.ContainsFunc(parts, func(t target) bool { return t.at == nil })
	return target{store: func(v value) {
		var items []value
		switch {
		case v.Kind() == arena.Tuple:
			items = m.Words(v)
		case onlyLocals:
			items = m.Items(v)
		default: // storing one item might change the rest
			items = m.Words(m.Copy(arena.Tuple, m.Items(v)))
		}
		if len(items) != len(parts) {
			arena.Decline("unpacking the wrong number of items")
		}
		for i, part := range parts {
			part.set(items[i])
		}
	}}
}

func (c *compiler) assignment(left, right syntax.Expr) stmt {
	m := c.Machine
	lefts, isTuple := unparen(left).(*syntax.TupleExpr)
	if rights, ok := unparen(right).(*syntax.TupleExpr); isTuple && ok && len(lefts.List) == 2 && len(rights.List) == 2 {
		x, y := c.expr(rights.List[0]), c.expr(rights.List[1])
		first, second := c.target(lefts.List[0]), c.target(lefts.List[1])
		return func() flow {
			p, q := x.get(), y.get()
			first.set(p)
			second.set(q)
			return onward
		}
	}
	from := c.expr(right)
	if element, ok := left.(*syntax.IndexExpr); ok {
		x, i := c.expr(element.X), c.expr(element.Y)
		return func() flow {
			v := from.get()
			m.SetIndex(x.get(), i.get(), v)
			return onward
		}
	}
	return store(c.target(left), from)
}

//go:noinline
func store(to target, from expr) stmt {
	return func() flow {
		to.set(from.get())
		return onward
	}
}

// augmentation compiles an assignment such as x += y.
func (c *compiler) augmentation(s *syntax.AssignStmt) stmt {
	m, op := c.Machine, s.Op-syntax.PLUS_EQ+syntax.PLUS
	if element, ok := unparen(s.LHS).(*syntax.IndexExpr); ok {
		x, i, y := c.expr(element.X), c.expr(element.Y), c.expr(s.RHS)
		return func() flow {
			container, index := x.get(), i.get()
			old := m.Index(container, index)
			m.SetIndex(container, index, m.Augment(op, old, y.get()))
			return onward
		}
	}
	x, y := c.expr(s.LHS), c.expr(s.RHS)
	to := c.target(s.LHS)
	if op != syntax.PLUS && op != syntax.PIPE {
		return store(to, c.operator(op, x, y))
	}
	return func() flow {
		p, q := x.get(), y.get()
		if sum, ok := add(p, q); ok && op == syntax.PLUS {
			to.set(sum)
		} else {
			to.set(m.Augment(op, p, q))
		}
		return onward
	}
}
