package scxml

import (
	"slices"

	"example.com/wend/puzzles/graphfile/internal/statechart"
)

const executionError = "error.execution"

// usesData reports whether a part of a state, other than its actions, evaluates something and so could fail.
func usesData(e *element) bool {
	return slices.Contains([]string{"datamodel", "script", "invoke", "donedata"}, e.name) || e.attributes["cond"] != ""
}

// actions returns what a block of executable content may raise. An event that is sent
// by any other way than the internal queue needs no action, since any may come from outside.
func (r *reader) actions(block []*element) []statechart.Action {
	raised := r.raisedBy(block)
	if !r.handlesErrors {
		return raised
	}
	// An action that fails ends its block, so the error may follow any of the actions before the last that can.
	last := len(block) - 1
	for last >= 0 && block[last].name == "raise" {
		last--
	}
	if last < 0 {
		return raised
	}
	branches := [][]statechart.Action{raised}
	for length := range len(r.raisedBy(block[:last+1])) + 1 {
		for _, failure := range []string{executionError, "error.communication"} {
			branches = append(branches, append(slices.Clip(raised[:length]), statechart.Action{Raise: failure}))
		}
	}
	return []statechart.Action{{Branches: branches}}
}

func (r *reader) raisedBy(block []*element) (actions []statechart.Action) {
	for _, e := range block {
		raise := statechart.Action{Raise: e.attributes["event"]}
		isInternal := e.name == "raise" || e.name == "send" && slices.Contains([]string{"#_internal", "_internal"}, e.attributes["target"])
		mayBeInternal := e.name == "send" && e.attributes["targetexpr"] != "" && raise.Raise+e.attributes["eventexpr"] != ""
		switch {
		case (isInternal || mayBeInternal) && raise.Raise == "":
			r.fail(e, "only the machine's data could say which event this <%s> raises", e.name)
		case isInternal:
			actions = append(actions, raise)
		case mayBeInternal:
			actions = append(actions, statechart.Action{Branches: [][]statechart.Action{nil, {raise}}})
		case e.name == "if":
			actions = append(actions, r.conditional(e)...)
		case e.name == "foreach" && r.raisedBy(e.children) != nil:
			r.fail(e, "only the machine's data could say how many events this <foreach> raises")
		}
	}
	return actions
}

// conditional returns an action with a branch for each part of an <if>, unless none raises anything.
func (r *reader) conditional(e *element) []statechart.Action {
	var branches [][]statechart.Action
	begin, hasElse := 0, false
	for i, child := range e.children {
		if child.name == "elseif" || child.name == "else" {
			branches = append(branches, r.raisedBy(e.children[begin:i]))
			begin, hasElse = i+1, child.name == "else"
		}
	}
	branches = append(branches, r.raisedBy(e.children[begin:]))
	if !slices.ContainsFunc(branches, func(branch []statechart.Action) bool { return branch != nil }) {
		return nil
	}
	if !hasElse {
		branches = append(branches, nil)
	}
	return []statechart.Action{{Branches: branches}}
}
