package compile

import (
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

// A condition is an expression of which only the truth matters.
type condition func() bool

//go:noinline
func truthOf(holds condition) expr {
	return computed(func() value { return arena.Truth(holds()) })
}

func (c *compiler) condition(e syntax.Expr) condition {
	switch e := unparen(e).(type) {
	case *syntax.UnaryExpr:
		if e.Op == syntax.NOT {
			holds := c.condition(e.X)
			return func() bool { return !holds() }
		}
	case *syntax.BinaryExpr:
		switch e.Op {
		case syntax.AND:
			x, y := c.condition(e.X), c.condition(e.Y)
			return func() bool { return x() && y() }
		case syntax.OR:
			x, y := c.condition(e.X), c.condition(e.Y)
			return func() bool { return x() || y() }
		}
		if holds := c.comparison(e); holds != nil {
			return holds
		}
	}
	a, x := c.Arena, c.expr(e)
	return func() bool {
		v := x.get()
		if v.IsInt() {
			return v != 0
		}
		return a.IsTrue(v)
	}
}

// comparison returns nil for any other operator.
func (c *compiler) comparison(e *syntax.BinaryExpr) condition {
	switch e.Op {
	case syntax.EQL, syntax.NEQ:
		element, isElement := unparen(e.X).(*syntax.IndexExpr)
		if _, isLiteral := e.Y.(*syntax.Literal); isElement && isLiteral {
			return c.elementEquality(c.expr(element.X), c.expr(element.Y), *c.expr(e.Y).at, e.Op == syntax.EQL)
		}
		return c.equality(c.expr(e.X), c.expr(e.Y), e.Op == syntax.EQL)
	case syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		return c.ordering(e.Op, c.expr(e.X), c.expr(e.Y))
	case syntax.IN, syntax.NOT_IN:
		return c.membership(c.expr(e.X), e.Y, e.Op == syntax.IN)
	}
	return nil
}

func (c *compiler) equality(x, y expr, wanted bool) condition {
	a := c.Arena
	if y.fixed && y.at.IsAtom() && !y.at.IsInt() && y.at.Kind() != arena.Bool { // only the same word is like it
		atom := *y.at
		return func() bool { return (x.get() == atom) == wanted }
	}
	return func() bool {
		p, q := x.get(), y.get()
		if areInts(p, q) {
			return (p == q) == wanted
		}
		return a.Equal(p, q) == wanted
	}
}

// elementEquality compiles x[i] == 3 as one closure, since most of the tests in a model are of that form.
//
//go:noinline
func (c *compiler) elementEquality(x, i expr, literal value, wanted bool) condition {
	a, isWord := c.Arena, literal.Kind() == arena.Short
	return func() bool {
		container, index := x.get(), i.get()
		item, ok := a.Item(container, index)
		if !ok {
			item = a.Index(container, index)
		}
		if isWord || areInts(item, literal) {
			return (item == literal) == wanted
		}
		return a.Equal(item, literal) == wanted
	}
}

//go:noinline
func (c *compiler) ordering(op syntax.Token, x, y expr) condition {
	a, orEqual := c.Arena, op == syntax.LE || op == syntax.GE
	var margin value // integers' words are even, so p <= q just when p < q+1
	if orEqual {
		margin = 1
	}
	if op == syntax.LT || op == syntax.LE {
		return func() bool {
			p, q := x.get(), y.get()
			if areInts(p, q) {
				return p < q+margin
			}
			return a.Less(p, q, orEqual)
		}
	}
	return func() bool {
		p, q := x.get(), y.get()
		if areInts(p, q) {
			return q < p+margin
		}
		return a.Less(q, p, orEqual)
	}
}

func (c *compiler) membership(item expr, within syntax.Expr, wanted bool) condition {
	a, container := c.Arena, c.sequence(within)
	return func() bool {
		v := item.get()
		return a.Contains(container.get(), v) == wanted
	}
}
