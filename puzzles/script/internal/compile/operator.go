package compile

import (
	"math"

	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

func (c *compiler) unary(e *syntax.UnaryExpr) expr {
	if e.Op == syntax.NOT {
		return truthOf(c.condition(e))
	}
	a, op, x := c.Arena, e.Op, c.expr(e.X)
	if x.fixed && x.at.IsInt() {
		return constant(a.Unary(op, *x.at))
	}
	return computed(func() value { return a.Unary(op, x.get()) })
}

func (c *compiler) binary(e *syntax.BinaryExpr) expr {
	if holds := c.comparison(e); holds != nil {
		return truthOf(holds)
	}
	if formatted, ok := c.interpolation(e); ok {
		return formatted
	}
	if left, ok := e.X.(*syntax.BinaryExpr); ok && left.Op == syntax.PLUS && e.Op == syntax.PLUS {
		if spliced, ok := c.splice(left.X, left.Y, e.Y); ok {
			return spliced
		}
		return c.sumOfThree(c.expr(left.X), c.expr(left.Y), c.expr(e.Y))
	}
	a, x, y := c.Arena, c.expr(e.X), c.expr(e.Y)
	if e.Op != syntax.AND && e.Op != syntax.OR {
		return c.operator(e.Op, x, y)
	}
	decisive := e.Op == syntax.OR
	return computed(func() value {
		if v := x.get(); a.IsTrue(v) == decisive {
			return v
		}
		return y.get()
	})
}

func areInts(p, q value) bool { return (p | q).IsInt() }

// add adds small integers, unless that overflows.
func add(p, q value) (sum value, ok bool) {
	sum = p + q
	return sum, areInts(p, q) && (p^sum)&(q^sum) >= 0
}

// sumOfThree copies strings and tuples once, as in s[:i] + t + s[i+1:].
//
//go:noinline
func (c *compiler) sumOfThree(x, y, z expr) expr {
	a := c.Arena
	return computed(func() value {
		p, q := x.get(), y.get()
		partial, ok := add(p, q)
		if !ok {
			if p.Kind() == arena.Tuple || p.IsString() {
				return a.Concat([]value{p, q, z.get()})
			}
			partial = a.Add(p, q)
		}
		r := z.get()
		if sum, ok := add(partial, r); ok {
			return sum
		}
		return a.Add(partial, r)
	})
}

// splice compiles s[:i] + (item,) + t[j:], which is how most moves change a tuple. If just one item is replaced, it is one copy.
func (c *compiler) splice(first, second, third syntax.Expr) (expr, bool) {
	head, _ := unparen(first).(*syntax.SliceExpr)
	middle, _ := unparen(second).(*syntax.TupleExpr)
	tail, _ := unparen(third).(*syntax.SliceExpr)
	if head == nil || head.Lo != nil || head.Step != nil || middle == nil || len(middle.List) != 1 || tail == nil || tail.Hi != nil || tail.Step != nil {
		return expr{}, false
	}
	a, before, end, item, after, begin := c.Arena, c.expr(head.X), c.optional(head.Hi), c.expr(middle.List[0]), c.expr(tail.X), c.optional(tail.Lo)
	return computed(func() value {
		s, i, v, t, j := before.get(), end.get(), item.get(), after.get(), begin.get()
		if s.Kind() != arena.Tuple {
			arena.Decline("+ on these types")
		}
		if items := a.Words(s); s == t && i.IsInt() && j == i+arena.Int(1) && uint64(i.Int64()) < uint64(len(items)) {
			spliced, room := a.Make(arena.Tuple, len(items))
			copy(room, items)
			room[i.Int64()] = v
			return spliced
		}
		return a.Concat([]value{a.Slice(s, arena.None, i), a.Copy(arena.Tuple, []value{v}), a.Slice(t, j, arena.None)})
	}), true
}

// areModest reports whether p and q are integers that are not negative, and whose
// words have 32 bits, which divide quickly.
func areModest(p, q value) bool { return (p|q)&^(math.MaxUint32-1) == 0 }

// operator gives each operator a closure of its own, with the usual case inside
// it. Small integers are doubled, which a sum or a remainder does not mind.
func (c *compiler) operator(op syntax.Token, x, y expr) expr {
	a := c.Arena
	switch op {
	case syntax.PLUS:
		return computed(func() value {
			p, q := x.get(), y.get()
			if sum, ok := add(p, q); ok {
				return sum
			}
			return a.Add(p, q)
		})
	case syntax.MINUS:
		return computed(func() value {
			p, q := x.get(), y.get()
			if difference := p - q; areInts(p, q) && (p^q)&(p^difference) >= 0 {
				return difference
			}
			return a.Binary(op, p, q)
		})
	case syntax.STAR:
		return computed(func() value {
			p, q := x.get(), y.get()
			if areInts(p, q) && p == value(int32(p)) && q == value(int32(q)) {
				return p * (q >> 1)
			}
			return a.Binary(op, p, q)
		})
	case syntax.SLASHSLASH:
		return computed(func() value {
			p, q := x.get(), y.get()
			if areModest(p, q) && q != 0 {
				return value(uint32(p)/uint32(q)) << 1
			}
			return a.Binary(op, p, q)
		})
	case syntax.PERCENT:
		return computed(func() value {
			p, q := x.get(), y.get()
			if areModest(p, q) && q != 0 {
				return value(uint32(p) % uint32(q))
			}
			return a.Binary(op, p, q)
		})
	}
	return c.bitwise(op, x, y)
}

//go:noinline
func (c *compiler) bitwise(op syntax.Token, x, y expr) expr {
	const shifts = 63 << 1 // the bits of a small integer below 64
	a := c.Arena
	return computed(func() value {
		p, q := x.get(), y.get()
		switch n := uint(q>>1) & 63; {
		case !areInts(p, q):
		case op == syntax.AMP:
			return p & q
		case op == syntax.PIPE:
			return p | q
		case op == syntax.CIRCUMFLEX:
			return p ^ q
		case op == syntax.GTGT && q&^shifts == 0:
			return p >> n &^ 1
		case op == syntax.LTLT && q&^shifts == 0 && p<<n>>n == p:
			return p << n
		}
		return a.Binary(op, p, q)
	})
}
