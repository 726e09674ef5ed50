// Package variables takes apart labels that are made of variables, such as those of a model checker, and tells how they differ.
package variables

import (
	"strconv"
	"strings"

	"example.com/wend/internal/lazy"
)

// A Variable is one part of a label such as "x=1 y=2" or "(1, 2, 3)".
type Variable struct{ Name, Value string }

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
		if _, twice := was[v.Name]; twice {
			return nil
		}
		was[v.Name] = v.Value
	}
	const absent = "∅"
	for _, v := range now {
		if value, existed := was[v.Name]; !existed {
			list = append(list, Change{v.Name, absent, v.Value})
		} else if value != v.Value {
			list = append(list, Change{v.Name, value, v.Value})
		}
		delete(was, v.Name)
	}
	for _, v := range old {
		if _, gone := was[v.Name]; gone {
			list = append(list, Change{v.Name, v.Value, absent})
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
	record = lazy.Regexp(`(?s)^\s*(\w*)\s*(?:[(\[{]|<<)(.*?)(?:[)\]}]|>>)\s*$`)
)

func variablesOf(label string) []Variable {
	_, body, isRecord := unwrap(label)
	if _, variables := named(body); len(variables) > 1 || !isRecord {
		return variables
	}
	return numbered(body)
}

// unwrap takes the brackets off a label that has them round it, and returns too the name of a type before them.
func unwrap(label string) (typeName, body string, isRecord bool) {
	if m := record().FindStringSubmatch(label); m != nil {
		if _, balanced := nesting(m[2]); balanced {
			return m[1], m[2], true
		}
	}
	return "", label, false
}

// named splits a text at each assignment that is within no brackets, and returns too what comes before the first.
func named(text string) (lead string, variables []Variable) {
	depth, _ := nesting(text)
	begin := 0
	finish := func(end int) {
		piece := strings.Join(strings.Fields(joint().ReplaceAllString(text[begin:end], "")), " ")
		if len(variables) == 0 {
			lead = piece
		} else {
			variables[len(variables)-1].Value = piece
		}
	}
	for _, at := range assignment().FindAllStringSubmatchIndex(text, -1) {
		if depth[at[0]] == 0 {
			finish(at[0])
			variables, begin = append(variables, Variable{Name: text[at[2]:at[3]]}), at[1]
		}
	}
	finish(len(text))
	return lead, variables
}

// numbered splits a tuple, unless it is so short that a change is plain to see.
func numbered(text string) (variables []Variable) {
	const fewest = 3
	for i, item := range splitAt(text, ",") {
		variables = append(variables, Variable{"[" + strconv.Itoa(i) + "]", item})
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
