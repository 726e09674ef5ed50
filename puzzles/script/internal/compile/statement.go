package compile

import (
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

// A stmt is a compiled statement.
type stmt func() flow

// A flow says what follows a statement.
type flow uint8

const (
	onward flow = iota
	continuing
	breaking
	returning // with the machine's result
)

// A block is statements in a row.
type block []stmt

func (b block) run() flow {
	for _, s := range b {
		if next := s(); next != onward {
			return next
		}
	}
	return onward
}

// block leaves out the statements that do nothing.
func (c *compiler) block(list []syntax.Stmt) (b block) {
	for _, s := range list {
		if compiled := c.statement(s); compiled != nil {
			b = append(b, traced(c.Machine, s, compiled))
		}
	}
	return b
}

func (c *compiler) statement(s syntax.Stmt) stmt {
	m := c.Machine
	switch s := s.(type) {
	case *syntax.ExprStmt:
		return c.effect(s.X)
	case *syntax.AssignStmt:
		if s.Op == syntax.EQ {
			return c.assignment(s.LHS, s.RHS)
		}
		return c.augmentation(s)
	case *syntax.DefStmt:
		closure := c.closure(FunctionOf(s))
		return store(c.target(s.Name), closure)
	case *syntax.IfStmt:
		return c.branch(s)
	case *syntax.ForStmt:
		return c.loop(s.Vars, s.X, stepsOf[syntax.Node](s), func() block { return c.block(s.Body) })
	case *syntax.WhileStmt:
		return c.while(s)
	case *syntax.ReturnStmt:
		result := c.optional(s.Result)
		return func() flow {
			m.result = result.get()
			return returning
		}
	case *syntax.BranchStmt:
		next := map[syntax.Token]flow{syntax.PASS: onward, syntax.CONTINUE: continuing, syntax.BREAK: breaking}[s.Token]
		return func() flow { return next }
	}
	return func() flow { panic(arena.DeclinedError("this statement")) }
}

func (c *compiler) effect(e syntax.Expr) stmt {
	run := c.expr(e).run
	if run == nil { // such as a doc string
		return nil
	}
	return func() flow {
		run()
		return onward
	}
}

func (c *compiler) branch(s *syntax.IfStmt) stmt {
	holds := c.condition(s.Cond)
	var then, otherwise block
	afterThen := c.perhaps(func() { then = c.block(s.True) })
	if jump, ok := s.True[0].(*syntax.BranchStmt); ok && len(s.False) == 0 && jump.Token == syntax.CONTINUE {
		return func() flow {
			if holds() {
				return continuing
			}
			return onward
		}
	}
	if len(s.False) == 0 {
		return when(holds, then)
	}
	afterOtherwise := c.perhaps(func() { otherwise = c.block(s.False) })
	for i := range c.assigned {
		c.assigned[i] = afterThen[i] && afterOtherwise[i]
	}
	return func() flow {
		if holds() {
			return then.run()
		}
		return otherwise.run()
	}
}

//go:noinline
func when(holds condition, then block) stmt {
	return func() flow {
		if holds() {
			return then.run()
		}
		return onward
	}
}
