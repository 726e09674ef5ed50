package compile

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

// A function is the code of a def or a lambda. Its variables are at fixed
// addresses, so a recursive call sets those of its caller aside.
type function struct {
	source *resolve.Function
	names  []value // of its parameters, apart from *args and **kwargs
	// simple says that all its parameters can be given by position.
	simple bool
	body   expr
	steps  int64

	// variables holds its locals, with the parameters first, and then the cells that it captured.
	variables []value
	unsure    []int // locals that might be read before they are assigned
	cells     []int // locals that inner functions capture
	running   int   // the machine's epoch, during a call
}

// A compiler makes the closures of one function.
type compiler struct {
	*Machine
	function *function
	assigned []bool // which locals are sure to have a value here
}

func (m *Machine) compileFunction(f *function, source *resolve.Function) {
	const cacheLine = 8 // words, to keep other machines' variables away
	n := len(source.Locals) + len(source.FreeVars)
	*f = function{source: source, steps: stepsOf(source.Body...), variables: make([]value, n+2*cacheLine)[cacheLine:][:n]}
	c := compiler{m, f, make([]bool, len(source.Locals))}
	for i, local := range source.Locals {
		if i < named(source) {
			f.names = append(f.names, m.String([]byte(local.First.Name)))
		}
		if local.Scope == resolve.Cell {
			f.cells = append(f.cells, i)
		}
		c.assigned[i] = i < parameters(source)
	}
	f.simple = parameters(source) == len(f.names) && source.NumKwonlyParams == 0
	f.body = c.body(source.Body)
}

// named returns the number of a function's parameters that have names of their own.
func named(f *resolve.Function) (n int) {
	for _, param := range f.Params {
		if _, starred := param.(*syntax.UnaryExpr); !starred {
			n++
		}
	}
	return n
}

// parameters counts *args and **kwargs too.
func parameters(f *resolve.Function) int {
	n := named(f)
	if f.HasVarargs {
		n++
	}
	if f.HasKwargs {
		n++
	}
	return n
}

// body compiles a function's statements. A return at the end needs no statement of its own.
func (c *compiler) body(stmts []syntax.Stmt) expr {
	m, last := c.Machine, len(stmts)-1
	final, ok := stmts[last].(*syntax.ReturnStmt)
	if !ok || final.Result == nil {
		final, last = nil, len(stmts)
	}
	before, result := c.block(stmts[:last]), constant(arena.None)
	if final != nil {
		result = c.expr(final.Result)
	}
	if len(before) == 0 {
		return result
	}
	return computed(func() value {
		for _, s := range before {
			if s() == returning {
				return m.result
			}
		}
		return result.get()
	})
}

// A closure is a window on the number of its function, a default or Unset for
// each named parameter, and its cells.
func newClosure(a *arena.Arena, number int, source *resolve.Function) (v value, defaults, cells []value) {
	n := named(source)
	v, words := a.Make(arena.Function, 1+n+len(source.FreeVars))
	words[0] = value(number)
	return v, words[1 : 1+n], words[1+n:]
}

func (m *Machine) functionIn(closure value) *function { return &m.functions[*m.Word(closure)] }

func newCell(a *arena.Arena, content value) value {
	cell, word := a.Make(arena.Tuple, 1)
	word[0] = content
	return cell
}

// closure compiles the making of an inner function.
func (c *compiler) closure(source *resolve.Function) expr {
	m, number := c.Machine, c.program.numbers[placeOf(source.Pos)]
	var parts []expr
	for _, param := range source.Params {
		switch param := param.(type) {
		case *syntax.BinaryExpr:
			parts = append(parts, c.expr(param.Y))
		case *syntax.Ident:
			parts = append(parts, constant(arena.Unset))
		}
	}
	for _, captured := range source.FreeVars {
		parts = append(parts, expr{at: c.address(captured)})
	}
	return computed(func() value {
		v, _, _ := newClosure(m.Arena, number, source)
		fill(m.Words(v)[1:], parts)
		return v
	})
}

// run calls a function with a value for each of its parameters.
func (m *Machine) run(f *function, closure value, args []value) value {
	if f.running == m.epoch {
		return m.recur(f, closure, args)
	}
	m.spend(f.steps)
	for i, arg := range args { //nolint:staticcheck // copy is slower for so few
		f.variables[i] = arg
	}
	for _, i := range f.unsure {
		f.variables[i] = arena.Unset
	}
	if len(f.cells)+len(f.source.FreeVars) > 0 {
		m.placeCells(f, closure, len(args))
	}
	f.running = m.epoch
	result := f.body.get()
	f.running = 0
	return result
}

func (m *Machine) placeCells(f *function, closure value, given int) {
	for _, i := range f.cells {
		content := arena.Unset
		if i < given {
			content = f.variables[i]
		}
		f.variables[i] = newCell(m.Arena, content)
	}
	copy(f.variables[len(f.source.Locals):], m.Words(closure)[1+len(f.names):])
}

func (m *Machine) recur(f *function, closure value, args []value) value {
	const deepest = 10_000 // well within the interpreter's limit
	if m.depth >= deepest {
		arena.Decline("very deep recursion")
	}
	base := len(m.stack)
	m.stack = append(m.stack, f.variables...)
	m.depth++
	f.running = 0
	result := m.run(f, closure, args)
	f.running = m.epoch
	m.depth--
	copy(f.variables, m.stack[base:])
	m.stack = m.stack[:base]
	return result
}

// runWith matches arguments to parameters. Keywords are names and values by turns.
func (m *Machine) runWith(closure value, args, keywords []value) value {
	f := m.functionIn(closure)
	if f.simple && len(args) == len(f.names) && len(keywords) == 0 {
		return m.run(f, closure, args)
	}
	base, positional := len(m.stack), min(len(args), len(f.names)-f.source.NumKwonlyParams)
	m.stack = append(m.stack, args[:positional]...)
	m.stack = append(m.stack, m.Words(closure)[1:][positional:len(f.names)]...)
	if f.source.HasVarargs {
		m.stack = append(m.stack, m.Copy(arena.Tuple, args[positional:]))
	} else if len(args) > positional {
		arena.Decline("too many arguments")
	}
	if f.source.HasKwargs {
		m.stack = append(m.stack, m.NewTable(arena.Dict, 0))
	}
	matched := m.stack[base:]
	for pair := range slices.Chunk(keywords, 2) {
		switch i := m.IndexOf(f.names, pair[0]); {
		case i >= positional:
			matched[i] = pair[1]
		case i < 0 && f.source.HasKwargs:
			m.Put(matched[len(matched)-1], pair[0], pair[1])
		default:
			arena.Decline("this keyword")
		}
	}
	if slices.Contains(matched, arena.Unset) {
		arena.Decline("a missing argument")
	}
	result := m.run(f, closure, matched)
	m.stack = m.stack[:base]
	return result
}
