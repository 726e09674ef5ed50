package script

import "regexp"

// pythonisms lists what Python has and Starlark lacks, by the error that each gives and the line that it is on.
var pythonisms = []struct{ message, line, advice string }{
	{`does not associate with`, ``, "comparisons cannot be chained: write a < b and b < c"},
	{`got '\*\*'`, ``, "Starlark has no powers: write 1 << n, or multiply in a loop"},
	{`got for,`, `\(.*\bfor\b`, "Starlark has no generators: put square brackets round it"},
	{`got (for|','|'}'), want ':'`, `\{`, "a set is written set([a, b])"},
	{`got is,|without else clause`, `\bis\b`, "Starlark has no is: write == or !="},
	{`got string literal`, `\bf["']`, `Starlark has no f-strings: write "%s" % x, or "{}".format(x)`},
	{`string value is not iterable|got string, want iterable`, ``, "a string's letters are text.elems()"},
	{`undefined: (sum|pow|round|divmod|map|filter|next|isinstance)\b`, ``, "Starlark lacks that function, so define it in the script"},
	{`unknown binary op: (bool . \w+|\w+ . bool)|index: got bool`, ``, "True is no number in Starlark: write int(x)"},
	{`(list|tuple) has no \.count`, ``, "write len([x for x in items if x == wanted])"},
	{`duplicate key`, `\{`, "a key may be written only once: write dict([(key, value), ...]) to keep the last"},
	{`unhashable type: list|op: (tuple \+ list|list \+ tuple)`, ``, "a state takes the types that start has: write list(x) or tuple(x)"},
	{`undefined: frozenset\b`, ``, "write set: a state is always frozen"},
	{``, `^\s*(import|from \S+ import) `, "a script cannot import"},
	{`^got `, `^\s*(class|try|raise|assert|del|global|nonlocal|yield|with)\b`, "Starlark lacks that statement"},
}

// advise returns what to write instead, if an error on a line comes of writing Python, or else "".
func advise(message, line string) string {
	for _, p := range pythonisms {
		if regexp.MustCompile(p.message).MatchString(message) && regexp.MustCompile(p.line).MatchString(line) {
			return p.advice
		}
	}
	return ""
}
