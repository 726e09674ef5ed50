package compile

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

// A method is what one name means for each type that has it.
type method struct{ list, dict, set, text *builtin }

// taking returns a method with so many arguments besides its receiver.
func taking(least, most int, f func(m *Machine, args []value) value) *builtin {
	return &builtin{least: 1 + least, most: 1 + most, plain: f}
}

// A string's other methods, and other forms of these, are borrowed from the interpreter.
var methods = map[string]method{
	"add":                  {set: taking(1, 1, addMember)},
	"append":               {list: taking(1, 1, appendItem)},
	"clear":                {list: taking(0, 0, empty), dict: taking(0, 0, empty), set: taking(0, 0, empty)},
	"count":                {text: taking(1, 1, count)},
	"difference":           {set: taking(1, 1, combination(syntax.MINUS))},
	"discard":              {set: taking(1, 1, discard)},
	"extend":               {list: taking(1, 1, extend)},
	"find":                 {text: taking(1, 3, find)},
	"get":                  {dict: taking(1, 2, get)},
	"index":                {list: taking(1, 3, indexOfItem), text: taking(1, 3, indexOfText)},
	"insert":               {list: taking(2, 2, insert)},
	"intersection":         {set: taking(1, 1, combination(syntax.AMP))},
	"issubset":             {set: taking(1, 1, isSubset)},
	"issuperset":           {set: taking(1, 1, isSuperset)},
	"items":                {dict: taking(0, 0, entries)},
	"join":                 {text: taking(1, 1, join)},
	"keys":                 {dict: taking(0, 0, newList)},
	"pop":                  {list: taking(0, 1, popItem), dict: taking(1, 2, popKey), set: taking(0, 0, popMember)},
	"popitem":              {dict: taking(0, 0, popEntry)},
	"remove":               {list: taking(1, 1, removeItem), set: taking(1, 1, removeMember)},
	"replace":              {text: taking(2, 3, replace)},
	"rfind":                {text: taking(1, 1, findLast)},
	"setdefault":           {dict: taking(1, 2, setDefault)},
	"split":                {text: taking(1, 1, split)},
	"symmetric_difference": {set: taking(1, 1, combination(syntax.CIRCUMFLEX))},
	"union":                {set: taking(1, 1<<8, combination(syntax.PIPE))},
	"update":               {dict: &builtin{least: 1, most: 2, keyed: updateDict}, set: taking(1, 1<<8, updateSet)},
	"values":               {dict: taking(0, 0, func(m *Machine, args []value) value { return m.listOf(m.Values(args[0])) })},

	"codepoint_ords": {text: taking(0, 0, codepoints(true))},
	"codepoints":     {text: taking(0, 0, codepoints(false))},
	"elem_ords":      {text: taking(0, 0, elements(true))},
	"elems":          {text: taking(0, 0, elements(false))},
	"endswith":       {text: taking(1, 1, endsWith)},
	"isalpha":        {text: taking(0, 0, classTest("isalpha", 'a', 'z', 'A', 'Z'))},
	"isdigit":        {text: taking(0, 0, classTest("isdigit", '0', '9'))},
	"islower":        {text: taking(0, 0, classTest("islower", 'a', 'z'))},
	"isupper":        {text: taking(0, 0, classTest("isupper", 'A', 'Z'))},
	"lower":          {text: taking(0, 0, recase("lower", 'A', 'a'))},
	"lstrip":         {text: taking(0, 1, strip("lstrip"))},
	"rstrip":         {text: taking(0, 1, strip("rstrip"))},
	"startswith":     {text: taking(1, 1, startsWith)},
	"strip":          {text: taking(0, 1, strip("strip"))},
	"upper":          {text: taking(0, 0, recase("upper", 'a', 'A'))},
}

func (c *compiler) methodCall(of syntax.Expr, name string, list []syntax.Expr) expr {
	m, receiver, meanings := c.Machine, c.expr(of), methods[name]
	compile := c.expr
	if name == "join" || name == "extend" {
		compile = c.sequence
	}
	args := c.arguments(list, compile)
	if name == "format" && receiver.fixed && arePlain(list) {
		if formatted, ok := c.braces(*receiver.at, args.positional); ok {
			return formatted
		}
	}
	if name == "append" && len(list) == 1 && arePlain(list) {
		item := args.positional[0]
		return computed(func() value {
			m.Append(receiver.get(), item.get())
			return arena.None
		})
	}
	args.positional = append([]expr{receiver}, args.positional...)
	if !args.areOperands() {
		return computed(func() value {
			return m.invoke(&args, func(args, keywords []value) value { return m.callMethod(name, args, keywords) })
		})
	}
	var code operation
	general := func(m *Machine, args []value) value { return m.callMethod(name, args, nil) }
	for kind := range code {
		if code[kind] = meanings.of(arena.Kind(kind)).code(len(args.positional)); code[kind] == nil {
			code[kind] = general
		}
	}
	return m.operate(&code, args.positional)
}

func (meanings method) of(kind arena.Kind) *builtin {
	switch kind {
	case arena.List:
		return meanings.list
	case arena.Dict:
		return meanings.dict
	case arena.Set:
		return meanings.set
	case arena.Short, arena.Long:
		return meanings.text
	}
	return nil
}

func (m *Machine) callMethod(name string, args, keywords []value) value {
	b := methods[name].of(args[0].Kind())
	if args[0].IsString() && !b.accepts(args, keywords) {
		return m.borrowMethod(name, args, keywords)
	}
	return m.callBuiltin(b, args, keywords)
}

// borrowMethod calls the interpreter's own method of a string.
func (m *Machine) borrowMethod(name string, args, keywords []value) value {
	bound, _ := starlark.String(m.Text(args[0])).Attr(name) // it is nil if there is none
	return m.borrow(bound, args[1:], keywords)
}

// argument returns the one at position i, or else the usual value.
func argument(args []value, i int, usual value) value {
	if i < len(args) {
		return args[i]
	}
	return usual
}

// or returns v, or else the other if v is Unset.
func or(v, other value) value {
	if v == arena.Unset {
		return other
	}
	return v
}

// found declines if a search came to nothing, which Starlark makes an error.
func found(i int) int {
	if i < 0 {
		arena.Decline("something that is not there")
	}
	return i
}
