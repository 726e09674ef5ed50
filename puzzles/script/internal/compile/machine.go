package compile

import (
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

// A Machine is a program compiled for one goroutine. Its closures hold the
// addresses of their variables, which is why they cannot be shared.
type Machine struct {
	*arena.Arena
	program   *Program
	options   Options
	functions []function
	counting  value // a range from 0, of which most ranges are a part

	stack    []value             // arguments, the items of comprehensions, and the variables of interrupted calls
	operands [mostOperands]value // in place of the stack, for code that evaluates nothing else
	ranked   []ranked
	result   value // of the last return statement
	epoch    int   // counts calls from outside
	depth    int   // of recursion
	// fuel is the steps that may be taken before the next check, when there will have been so many.
	fuel, allowed int64
	line          int

	_ [64]byte // keeps two machines out of one cache line
}

// Options says how a machine runs.
type Options struct {
	// MaxSteps is the interpreter's limit. A call that might reach it there is declined.
	MaxSteps int64
	// Stopped is asked now and then during a long call, which is declined if it says so.
	Stopped func() bool
	// Traced makes a slower machine that keeps track of its Line.
	Traced bool
}

// NewMachine compiles the program.
func (p *Program) NewMachine(o Options) *Machine {
	m := &Machine{Arena: arena.New(p.common), program: p, options: o}
	_ = m.Try(arena.Unlimited, func() { // compiling never declines, and a script's constants are small
		const counted = 256
		m.counting = m.listRange(0, counted, 1)
		m.functions = make([]function, len(p.functions))
		for i, source := range p.functions {
			m.compileFunction(&m.functions[i], source)
		}
		m.Keep()
	})
	return m
}

// Call calls a function. It must be used within [arena.Arena.Try].
func (m *Machine) Call(function arena.Value, args ...arena.Value) arena.Value {
	m.epoch++
	m.allowed = min(stride, m.options.MaxSteps-1)
	m.depth, m.fuel, m.line = 0, m.allowed, 0
	m.stack = append(m.stack[:0], args...)
	return m.apply(function, m.stack, nil)
}

// Steps returns at least as many steps as the interpreter would have taken for the last call.
func (m *Machine) Steps() int64 { return m.allowed - m.fuel }

// Line returns the line at which a traced machine last declined, or 0.
func (m *Machine) Line() int { return m.line }

// stride is how many steps are taken between checks.
const stride = 1 << 20

func (m *Machine) spend(steps int64) {
	m.fuel -= steps
	if m.fuel < 0 {
		m.refuel()
	}
}

func (m *Machine) refuel() {
	steps := m.Steps()
	if steps >= m.options.MaxSteps || m.options.Stopped() {
		arena.Decline("a call of very many steps")
	}
	m.fuel = min(stride, m.options.MaxSteps-1-steps)
	m.allowed = steps + m.fuel
}

// stepsOf returns at least as many steps as the interpreter takes to pass once through some syntax.
func stepsOf[N syntax.Node](nodes ...N) int64 {
	const mostPerNode = 8 // a branch is the dearest, with its jumps and their padding
	steps := int64(mostPerNode)
	for _, n := range nodes {
		syntax.Walk(n, func(n syntax.Node) bool {
			if n != nil {
				steps += mostPerNode
			}
			return true
		})
	}
	return steps
}

// traced notes the line of some code while it runs, if the machine is traced.
func traced[T any](m *Machine, n syntax.Node, code func() T) func() T {
	if !m.options.Traced {
		return code
	}
	line := int(syntax.Start(n).Line)
	return func() T {
		outer := m.line
		m.line = line
		result := code()
		m.line = outer
		return result
	}
}

// push evaluates expressions onto the stack, and returns where they begin.
func (m *Machine) push(exprs []expr) (base int) {
	base = len(m.stack)
	for _, e := range exprs {
		v := e.get()
		m.stack = append(m.stack, v)
	}
	return base
}

// popTuple moves the top of the stack into a new tuple.
func (m *Machine) popTuple(base int) value {
	tuple := m.Copy(arena.Tuple, m.stack[base:])
	m.stack = m.stack[:base]
	return tuple
}

// gather adds an item to a sequence that is being built on the stack.
func (m *Machine) gather(item value) {
	const longest = 1 << 21
	if len(m.stack) > longest {
		arena.Decline("a very long list")
	}
	m.stack = append(m.stack, item)
}
