// Package compile turns a script's functions into Go closures over the values of
// an arena, which run many times faster than go.starlark.net's interpreter.
//
// The interpreter stays the definition. Compiled code gives the interpreter's
// result or else declines, and since a call can change nothing outside itself,
// the caller is then free to make it again there.
//
// Some functions that return a closure are marked go:noinline. Go inlines nothing
// into the closure of a function that it has inlined, and that halves its speed.
package compile

import (
	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

type value = arena.Value

// A Program is what the machines that run one script share.
type Program struct {
	common    *arena.Arena
	globals   map[string]value
	functions []*resolve.Function
	numbers   map[place]int // of the functions
}

// A place is where a function is written, which is all that links it to its syntax.
type place struct{ line, column int32 }

func placeOf(at syntax.Position) place { return place{at.Line, at.Col} }

// New returns the program of a resolved file, given the frozen globals that running it left.
func New(file *syntax.File, globals starlark.StringDict) *Program {
	p := &Program{common: arena.NewShared(), numbers: map[place]int{}}
	needed := map[string]bool{}
	syntax.Walk(file, func(n syntax.Node) bool {
		if f := FunctionOf(n); f != nil {
			p.numbers[placeOf(f.Pos)] = len(p.functions)
			p.functions = append(p.functions, f)
			addGlobals(needed, n)
		}
		return true
	})
	err := p.common.Try(arena.Unlimited, func() {
		im := p.newImporter()
		p.globals = map[string]value{}
		for name, v := range globals {
			if _, callable := v.(starlark.Callable); callable || needed[name] {
				p.globals[name] = im.Import(v)
			}
		}
	})
	if err != nil {
		p.globals = nil // so every call is declined
	}
	return p
}

// FunctionOf returns what a def or a lambda defines, and nil for any other node.
func FunctionOf(n syntax.Node) *resolve.Function {
	switch n := n.(type) {
	case *syntax.DefStmt:
		return n.Function.(*resolve.Function)
	case *syntax.LambdaExpr:
		return n.Function.(*resolve.Function)
	}
	return nil
}

func addGlobals(names map[string]bool, within syntax.Node) {
	syntax.Walk(within, func(n syntax.Node) bool {
		if id, ok := n.(*syntax.Ident); ok && scopeOf(id) == resolve.Global {
			names[id.Name] = true
		}
		return true
	})
}

func scopeOf(id *syntax.Ident) resolve.Scope {
	if binding, ok := id.Binding.(*resolve.Binding); ok {
		return binding.Scope
	}
	return resolve.Undefined // the name of a method or a keyword
}

// Global returns a function of the script's, or else a value that cannot be called.
func (p *Program) Global(name string) arena.Value {
	if v, ok := p.globals[name]; ok {
		return v
	}
	return arena.Unset
}

// written is a function of the script's, perhaps inside a wrapper.
type written interface {
	Position() syntax.Position
	ParamDefault(i int) starlark.Value
	FreeVar(i int) (starlark.Binding, starlark.Value)
}

// An importer copies frozen values, and functions with them.
type importer struct {
	arena.Importer
	program  *Program
	closures map[written]value // a closure may refer to itself
}

func (p *Program) newImporter() *importer {
	im := &importer{program: p, closures: map[written]value{}}
	im.Importer = arena.Importer{Arena: p.common, Frozen: true, Callable: im.callable}
	return im
}

func (im *importer) callable(v starlark.Callable) value {
	switch v := v.(type) {
	case written:
		return im.closure(v)
	case *starlark.Builtin:
		if v.Receiver() != nil {
			return newBuiltin(im.Arena, v.Name(), im.Import(v.Receiver()))
		}
		if starlark.Universe[v.Name()] == v {
			return newBuiltin(im.Arena, v.Name(), arena.Unset)
		}
	}
	return im.Borrow(v, nil)
}

func (im *importer) closure(f written) value {
	if known, ok := im.closures[f]; ok {
		return known
	}
	number := im.program.numbers[placeOf(f.Position())]
	v, defaults, cells := newClosure(im.Arena, number, im.program.functions[number])
	im.closures[f] = v
	for i := range defaults {
		defaults[i] = im.optional(f.ParamDefault(i))
	}
	for i := range cells {
		_, captured := f.FreeVar(i)
		cells[i] = newCell(im.Arena, im.optional(captured))
	}
	return v
}

func (im *importer) optional(v starlark.Value) value {
	if v == nil {
		return arena.Unset
	}
	return im.Import(v)
}
