package compile

import (
	"math/big"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

// An expr is a compiled expression: some code or, to spare a call, the address
// of a variable or constant.
type expr struct {
	run   func() value
	at    *value
	fixed bool // it is a constant
}

func (e expr) get() value {
	if e.run == nil {
		return *e.at
	}
	return e.run()
}

func computed(run func() value) expr { return expr{run: run} }
func constant(v value) expr          { return expr{at: &v, fixed: true} }

func declined(what string) expr {
	return computed(func() value { panic(arena.DeclinedError(what)) })
}

func fill(room []value, exprs []expr) {
	for i := range exprs {
		room[i] = exprs[i].get()
	}
}

func unparen(e syntax.Expr) syntax.Expr {
	if inner, ok := e.(*syntax.ParenExpr); ok {
		return unparen(inner.X)
	}
	return e
}

func (c *compiler) expr(e syntax.Expr) expr {
	compiled := c.untraced(unparen(e))
	if compiled.run != nil {
		compiled.run = traced(c.Machine, e, compiled.run)
	}
	return compiled
}

func (c *compiler) exprs(list []syntax.Expr) []expr {
	compiled := make([]expr, len(list))
	for i, e := range list {
		compiled[i] = c.expr(e)
	}
	return compiled
}

// optional compiles an expression that stands for None if it is left out.
func (c *compiler) optional(e syntax.Expr) expr {
	if e == nil {
		return constant(arena.None)
	}
	return c.expr(e)
}

func (c *compiler) untraced(e syntax.Expr) expr {
	m := c.Machine
	if items, ok := c.newList(e); ok {
		if items.fixed {
			return computed(func() value { return m.ListOf(m.Copy(arena.Tuple, m.Words(*items.at))) })
		}
		return computed(func() value { return m.ListOf(items.get()) })
	}
	switch e := e.(type) {
	case *syntax.Ident:
		return c.variable(e)
	case *syntax.Literal:
		return constant(m.Borrow(literal(e), nil))
	case *syntax.TupleExpr:
		return c.tuple(e.List)
	case *syntax.DictExpr:
		return c.dict(e)
	case *syntax.Comprehension:
		return c.dictComprehension(e)
	case *syntax.CondExpr:
		return c.choice(e)
	case *syntax.IndexExpr:
		return c.index(e)
	case *syntax.SliceExpr:
		return c.slice(e)
	case *syntax.UnaryExpr:
		return c.unary(e)
	case *syntax.BinaryExpr:
		return c.binary(e)
	case *syntax.CallExpr:
		return c.call(e)
	case *syntax.DotExpr:
		return c.boundMethod(e)
	case *syntax.LambdaExpr:
		return c.closure(FunctionOf(e))
	}
	return declined("this expression")
}

func literal(e *syntax.Literal) starlark.Value {
	switch v := e.Value.(type) {
	case int64:
		return starlark.MakeInt64(v)
	case *big.Int:
		return starlark.MakeBigInt(v)
	case float64:
		return starlark.Float(v)
	}
	if e.Token == syntax.BYTES {
		return starlark.Bytes(e.Value.(string))
	}
	return starlark.String(e.Value.(string))
}

func (c *compiler) choice(e *syntax.CondExpr) expr {
	holds, then, otherwise := c.condition(e.Cond), c.expr(e.True), c.expr(e.False)
	return computed(func() value {
		if holds() {
			return then.get()
		}
		return otherwise.get()
	})
}

func (c *compiler) index(e *syntax.IndexExpr) expr {
	a, x, i := c.Arena, c.expr(e.X), c.expr(e.Y)
	return computed(func() value {
		container, index := x.get(), i.get()
		if item, ok := a.Item(container, index); ok {
			return item
		}
		return a.Index(container, index)
	})
}

func (c *compiler) slice(e *syntax.SliceExpr) expr {
	a, x, low, high, step := c.Arena, c.expr(e.X), c.optional(e.Lo), c.optional(e.Hi), c.optional(e.Step)
	if e.Step == nil {
		return computed(func() value { return a.Slice(x.get(), low.get(), high.get()) })
	}
	return computed(func() value { return a.Stride(x.get(), low.get(), high.get(), step.get()) })
}
