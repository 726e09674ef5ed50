package compile

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

// arguments are those of one call, in the order in which they are evaluated.
type arguments struct {
	positional []expr
	keywords   []expr // names and values by turns
	starred    []expr // *args, if it is there
}

// isPlain reports whether an argument is given by position, without a star.
func isPlain(arg syntax.Expr) bool {
	switch arg := arg.(type) {
	case *syntax.BinaryExpr:
		return arg.Op != syntax.EQ
	case *syntax.UnaryExpr:
		return arg.Op != syntax.STAR && arg.Op != syntax.STARSTAR
	}
	return true
}

func arePlain(args []syntax.Expr) bool {
	return !slices.ContainsFunc(args, func(arg syntax.Expr) bool { return !isPlain(arg) })
}

// builtinCall returns the arguments of e, if it calls that built-in with plain ones.
func builtinCall(e syntax.Expr, name string) ([]syntax.Expr, bool) {
	call, ok := unparen(e).(*syntax.CallExpr)
	if !ok || builtinName(call.Fn) != name || !arePlain(call.Args) {
		return nil, false
	}
	return call.Args, true
}

func builtinName(e syntax.Expr) string {
	if id, ok := e.(*syntax.Ident); ok && scopeOf(id) == resolve.Universal {
		return id.Name
	}
	return ""
}

// arguments compiles the positional ones with the given function.
func (c *compiler) arguments(list []syntax.Expr, compile func(syntax.Expr) expr) (args arguments) {
	for _, arg := range list {
		keyword, _ := arg.(*syntax.BinaryExpr)
		switch star, _ := arg.(*syntax.UnaryExpr); {
		case isPlain(arg):
			args.positional = append(args.positional, compile(arg))
		case keyword != nil:
			name := c.String([]byte(keyword.X.(*syntax.Ident).Name))
			args.keywords = append(args.keywords, constant(name), c.expr(keyword.Y))
		case star.Op == syntax.STAR:
			args.starred = append(args.starred, c.sequence(star.X))
		default:
			args.starred = append(args.starred, declined("** in a call"))
		}
	}
	return args
}

// invoke evaluates the arguments onto the stack, and hands them to f.
func (m *Machine) invoke(args *arguments, f func(args, keywords []value) value) value {
	base := m.push(args.positional)
	split := m.push(args.keywords)
	positional, keywords := m.stack[base:split], m.stack[split:]
	for _, starred := range args.starred {
		more := m.Items(starred.get())
		top := len(m.stack)
		m.stack = append(append(m.stack, positional...), more...)
		positional = m.stack[top:]
	}
	result := f(positional, keywords)
	m.stack = m.stack[:base]
	return result
}

const mostOperands = 3

// An operation is a built-in's code for each kind of first argument.
type operation [arena.Kinds]func(*Machine, []value) value

// operate compiles a call with from one to mostOperands plain arguments.
//
//go:noinline
func (m *Machine) operate(code *operation, args []expr) expr {
	x, y, z := args[0], args[min(1, len(args)-1)], args[len(args)-1]
	room, given := &m.operands, m.operands[:len(args)]
	switch len(args) {
	case 1:
		return computed(func() value {
			room[0] = x.get()
			return code[room[0].Kind()](m, given)
		})
	case 2:
		return computed(func() value {
			p, q := x.get(), y.get()
			room[0], room[1] = p, q
			return code[p.Kind()](m, given)
		})
	}
	return computed(func() value {
		p, q, r := x.get(), y.get(), z.get()
		room[0], room[1], room[2] = p, q, r
		return code[p.Kind()](m, given)
	})
}

// areOperands reports whether the arguments suit operate.
func (args arguments) areOperands() bool {
	return len(args.keywords)+len(args.starred) == 0 && 0 < len(args.positional) && len(args.positional) <= mostOperands
}

func (c *compiler) call(e *syntax.CallExpr) expr {
	m := c.Machine
	if dot, ok := e.Fn.(*syntax.DotExpr); ok {
		return c.methodCall(dot.X, dot.Name.Name, e.Args)
	}
	if name := builtinName(e.Fn); name != "" {
		return c.builtinCall(name, e.Args)
	}
	callee, args := c.expr(e.Fn), c.arguments(e.Args, c.expr)
	if direct, ok := c.directCall(callee, args); ok {
		return direct
	}
	return computed(func() value {
		f := callee.get()
		return m.invoke(&args, func(args, keywords []value) value { return m.apply(f, args, keywords) })
	})
}

// directCall compiles the usual call of a helper, whose arguments can be matched to its parameters in advance.
func (c *compiler) directCall(callee expr, args arguments) (expr, bool) {
	const mostParameters = 6
	if !callee.fixed || callee.at.Kind() != arena.Function || len(args.starred) > 0 {
		return expr{}, false
	}
	m, closure := c.Machine, *callee.at
	source := m.program.functions[*m.Word(closure)]
	n, given := len(source.Params), slices.Clone(args.positional)
	if n != named(source) || n > mostParameters || len(given) > n {
		return expr{}, false
	}
	// Keywords must come in the parameters' order, which is then the order of evaluation.
	keywords := args.keywords
	for i := len(given); i < n; i++ {
		switch usual := m.Words(closure)[1+i]; {
		case len(keywords) > 0 && string(m.Text(*keywords[0].at)) == source.Locals[i].First.Name:
			given, keywords = append(given, keywords[1]), keywords[2:]
		case usual != arena.Unset:
			given = append(given, constant(usual))
		}
	}
	f := m.functionIn(closure)
	return computed(func() value {
		var room [mostParameters]value
		fill(room[:], given)
		return m.run(f, closure, room[:n])
	}), len(given) == n && len(keywords) == 0
}

// apply calls any value.
func (m *Machine) apply(callee value, args, keywords []value) value {
	if callee.Kind() == arena.Function {
		return m.runWith(callee, args, keywords)
	}
	if callee.Kind() != arena.Builtin {
		arena.Decline("this call")
	}
	name, receiver := m.Text(m.Words(callee)[0]), m.Words(callee)[1]
	if receiver == arena.Unset {
		return m.callBuiltin(builtins[string(name)], args, keywords)
	}
	base := len(m.stack)
	m.stack = append(append(m.stack, receiver), args...)
	result := m.callMethod(string(name), m.stack[base:], keywords)
	m.stack = m.stack[:base]
	return result
}

// newBuiltin returns a built-in as a value: a method, unless the receiver is Unset.
func newBuiltin(a *arena.Arena, name string, receiver value) value {
	return a.Copy(arena.Builtin, []value{a.String([]byte(name)), receiver})
}

// boundMethod compiles a method that is not called at once, as in key=table.get.
func (c *compiler) boundMethod(e *syntax.DotExpr) expr {
	m, name, x := c.Machine, e.Name.Name, c.expr(e.X)
	var kinds []arena.Kind
	for kind, model := range map[arena.Kind]starlark.HasAttrs{
		arena.Short: starlark.String(""), arena.Long: starlark.String(""),
		arena.List: new(starlark.List), arena.Dict: new(starlark.Dict), arena.Set: new(starlark.Set),
	} {
		if slices.Contains(model.AttrNames(), name) {
			kinds = append(kinds, kind)
		}
	}
	return computed(func() value {
		receiver := x.get()
		if !slices.Contains(kinds, receiver.Kind()) {
			arena.Decline("." + name)
		}
		return newBuiltin(m.Arena, name, receiver)
	})
}

// borrow has the interpreter's own library call a built-in that neither changes nor returns its arguments.
func (m *Machine) borrow(f starlark.Value, args, keywords []value) value {
	builtin, ok := f.(*starlark.Builtin)
	if !ok {
		arena.Decline("this method")
	}
	exported := make(starlark.Tuple, len(args))
	for i, arg := range args {
		exported[i] = m.Export(arg)
	}
	var pairs []starlark.Tuple
	for pair := range slices.Chunk(keywords, 2) {
		pairs = append(pairs, starlark.Tuple{m.Export(pair[0]), m.Export(pair[1])})
	}
	return m.Borrow(builtin.CallInternal(nil, exported, pairs))
}
