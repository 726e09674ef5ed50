// Package variables tells how labels differ that are made of variables, such as those of a model checker.
package variables

import (
	"strconv"
	"strings"

	"example.com/wend/internal/lazy"
)

// A variable is one part of a label such as "x=1 y=2" or "(1, 2, 3)".
type variable struct{ name, value string }

// A Change is a variable with two values.
type Change struct{ Name, Old, New string }

func (c Change) String() string { return c.Name + ": " + c.Old + " → " + c.New }

// AreIn reports whether a label is made of several variables.
func AreIn(label string) bool { return len(variablesOf(label)) > 1 }

// Changes lists the variables that differ between two labels. It returns nothing unless both are made of several.
func Changes(before, after string) (list []Change) {
	old, now := variablesOf(before), variablesOf(after)
	if len(old) < 2 || len(now) < 2 {
		return nil
	}
	was := map[string]string{}
	for _, v := range old {
		if _, twice := was[v.name]; twice {
			return nil
		}
		was[v.name] = v.value
	}
	const absent = "∅"
	for _, v := range now {
		if value, existed := was[v.name]; !existed {
			list = append(list, Change{v.name, absent, v.value})
		} else if value != v.value {
			list = append(list, Change{v.name, value, v.value})
		}
		delete(was, v.name)
	}
	for _, v := range old {
		if _, gone := was[v.name]; gone {
			list = append(list, Change{v.name, v.value, absent})
		}
	}
	return list
}

var (
	// assignment finds a name, perhaps in quotes or with an index, and the sign after it.
	assignment = lazy.Regexp(`(?:^|[\s,;|&\\])["']?([\pL_][\pL\pN_.']*?(?:\[[^\]]*\]|\([^)]*\))?)["']?\s*(?:\|->|↦|:=|==|=|:)`)
	// joint is what stands between one variable and the next.
	joint = lazy.Regexp(`(?:[\s,;|&∧]|/\\?|\band\b)+$`)
	// record is a label with brackets round it, perhaps after the name of its type.
	record = lazy.Regexp(`(?s)^\s*\w*\s*(?:[(\[{]|<<)(.*?)(?:[)\]}]|>>)\s*$`)
)

func variablesOf(label string) []variable {
	m := record().FindStringSubmatch(label)
	if m == nil {
		return named(label)
	}
	if _, balanced := nesting(m[1]); !balanced {
		return named(label)
	}
	if variables := named(m[1]); len(variables) > 1 {
		return variables
	}
	return numbered(m[1])
}

// named splits a text at each assignment that is within no brackets.
func named(text string) (variables []variable) {
	depth, _ := nesting(text)
	begin := 0
	finish := func(end int) {
		if len(variables) > 0 {
			variables[len(variables)-1].value = strings.Join(strings.Fields(joint().ReplaceAllString(text[begin:end], "")), " ")
		}
	}
	for _, at := range assignment().FindAllStringSubmatchIndex(text, -1) {
		if depth[at[0]] == 0 {
			finish(at[0])
			variables, begin = append(variables, variable{name: text[at[2]:at[3]]}), at[1]
		}
	}
	finish(len(text))
	return variables
}

// numbered splits a tuple, unless it is so short that a change is plain to see.
func numbered(text string) (variables []variable) {
	const fewest = 3
	text += ","
	depth, _ := nesting(text)
	for begin, i := 0, 0; i < len(text); i++ {
		if text[i] == ',' && depth[i] == 0 {
			variables = append(variables, variable{"[" + strconv.Itoa(len(variables)) + "]", strings.TrimSpace(text[begin:i])})
			begin = i + 1
		}
	}
	if len(variables) < fewest {
		return nil
	}
	return variables
}

// nesting returns how many brackets and quotes are open before each byte, and whether none closes too soon.
func nesting(text string) (depths []int, balanced bool) {
	depths, balanced = make([]int, len(text)), true
	depth, quoted := 0, false
	for i := range len(text) {
		depths[i] = depth
		switch rest := text[i:]; {
		case rest[0] == '"' && quoted, !quoted && (strings.IndexByte(")]}", rest[0]) >= 0 || strings.HasPrefix(rest, ">>")):
			balanced = balanced && depth > 0
			depth, quoted = max(depth-1, 0), false
		case !quoted && (strings.IndexByte(`([{"`, rest[0]) >= 0 || strings.HasPrefix(rest, "<<")):
			depth, quoted = depth+1, rest[0] == '"'
		}
	}
	return depths, balanced
}
