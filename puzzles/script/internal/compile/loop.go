package compile

import (
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

// after returns the flow out of a loop whose body left it.
func after(left flow) flow {
	if left == breaking {
		return onward
	}
	return left
}

func (c *compiler) while(s *syntax.WhileStmt) stmt {
	m, steps, holds := c.Machine, stepsOf(s), c.condition(s.Cond)
	var body block
	c.perhaps(func() { body = c.block(s.Body) })
	return func() flow {
		for holds() {
			m.spend(steps)
			if next := body.run(); next >= breaking {
				return after(next)
			}
		}
		return onward
	}
}

// loop compiles a for statement or clause, each pass of which takes so many steps.
func (c *compiler) loop(variables, over syntax.Expr, steps int64, compileBody func() block) stmt {
	m := c.Machine
	var item target
	var body block
	inside := func() {
		item = c.target(variables)
		body = compileBody()
	}
	if bounds, ok := c.rangeBounds(over); ok {
		c.perhaps(inside)
		return m.countingLoop(item, bounds, steps, body)
	}
	if args, ok := builtinCall(over, "enumerate"); ok && len(args) == 1 {
		if pair, ok := unparen(variables).(*syntax.TupleExpr); ok && len(pair.List) == 2 {
			return c.enumeratingLoop(pair.List, args[0], steps, compileBody)
		}
	}
	sequence := c.sequence(over)
	c.perhaps(inside)
	return m.itemLoop(item, sequence, steps, body)
}

//go:noinline
func (m *Machine) itemLoop(item target, sequence expr, steps int64, body block) stmt {
	return func() flow {
		v, next := sequence.get(), onward
		items := m.Items(v)
		locked := v.Kind() != arena.Tuple && m.Lock(v)
		for _, each := range items {
			m.spend(steps)
			item.set(each)
			if next = body.run(); next >= breaking {
				break
			}
		}
		if locked {
			m.Unlock(v)
		}
		if next == returning {
			return returning
		}
		return onward
	}
}

// rangeBounds compiles the start, stop and step of a call of range.
func (c *compiler) rangeBounds(e syntax.Expr) (bounds [3]expr, ok bool) {
	args, ok := builtinCall(e, "range")
	if !ok || len(args) < 1 || len(args) > 3 {
		return bounds, false
	}
	bounds = [3]expr{constant(arena.Int(0)), {}, constant(arena.Int(1))}
	if len(args) == 1 {
		bounds[1] = c.expr(args[0])
	} else {
		copy(bounds[:], c.exprs(args))
	}
	return bounds, true
}

//go:noinline
func (m *Machine) countingLoop(item target, bounds [3]expr, steps int64, body block) stmt {
	start, stop, step := bounds[0], bounds[1], bounds[2]
	return func() flow {
		i, end, by := start.get().Int(), stop.get().Int(), step.get().Int()
		for range arena.RangeLen(i, end, by) {
			m.spend(steps)
			item.set(arena.Int(i))
			if next := body.run(); next >= breaking {
				return after(next)
			}
			i += by
		}
		return onward
	}
}

// enumeratingLoop spares the making of the pairs that it would only unpack.
func (c *compiler) enumeratingLoop(variables []syntax.Expr, over syntax.Expr, steps int64, compileBody func() block) stmt {
	m, sequence := c.Machine, c.snapshot(over)
	var number, item target
	var body block
	c.perhaps(func() {
		number, item = c.target(variables[0]), c.target(variables[1])
		body = compileBody()
	})
	return func() flow {
		for i, each := range m.Words(sequence.get()) {
			m.spend(steps)
			number.set(arena.Int(i))
			item.set(each)
			if next := body.run(); next >= breaking {
				return after(next)
			}
		}
		return onward
	}
}

// clauses compiles the loops and tests of a comprehension, from the given one inwards.
func (c *compiler) clauses(e *syntax.Comprehension, from int, compileBody func() stmt) stmt {
	if from == len(e.Clauses) {
		return compileBody()
	}
	inner := func() block { return block{c.clauses(e, from+1, compileBody)} }
	if loop, ok := e.Clauses[from].(*syntax.ForClause); ok {
		return c.loop(loop.Vars, loop.X, stepsOf(e.Clauses[from:]...)+stepsOf(e.Body), inner)
	}
	holds := c.condition(e.Clauses[from].(*syntax.IfClause).Cond)
	return when(holds, inner())
}

// gathering compiles a list comprehension, but leaves its items as a tuple.
func (c *compiler) gathering(e *syntax.Comprehension) expr {
	m := c.Machine
	loops := c.clauses(e, 0, func() stmt {
		item := c.expr(e.Body)
		return func() flow {
			m.gather(item.get())
			return onward
		}
	})
	return computed(func() value {
		base := len(m.stack)
		loops()
		return m.popTuple(base)
	})
}

func (c *compiler) dictComprehension(e *syntax.Comprehension) expr {
	m, entry := c.Machine, e.Body.(*syntax.DictEntry)
	loops := c.clauses(e, 0, func() stmt {
		key, item := c.expr(entry.Key), c.expr(entry.Value)
		return func() flow {
			k, v := key.get(), item.get()
			m.Put(m.stack[len(m.stack)-1], k, v)
			return onward
		}
	})
	usual := 0 // the last one's size is a good guess, and spares the dict from growing
	return computed(func() value {
		dict := m.NewTable(arena.Dict, usual)
		m.stack = append(m.stack, dict)
		loops()
		m.stack = m.stack[:len(m.stack)-1]
		usual = m.Len(dict)
		return dict
	})
}
