package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
)

// interfaceNames lists the names that mean something to wend. A function comes
// before those that are called on its results, which is how their failures are ranked.
var interfaceNames = []string{
	"moves", "canonical", "goal", "cost", "estimate", "turn", "odds", "payoff", "guess", "label", "picture", "group",
	"start", "title", "reversible", "players", "even",
}

// synonyms lists what other programs call some of them.
var synonyms = map[string][]string{
	"start":    {"initial", "initial_state", "start_state"},
	"moves":    {"neighbors", "neighbours", "successors", "next_states", "get_moves", "legal_moves"},
	"goal":     {"is_goal", "goal_test", "goal_state", "solved", "is_solved"},
	"cost":     {"step_cost", "move_cost", "action_cost"},
	"estimate": {"heuristic"},
	"picture":  {"draw"},
}

func isCallable(v starlark.Value) bool {
	_, ok := v.(starlark.Callable)
	return ok
}

// defines reports whether the script has a function of that name that can take a state.
func (s *script) defines(name string) bool {
	f, written := s.globals[name].(*starlark.Function)
	return isCallable(s.globals[name]) && (!written || f.NumParams() > 0)
}

func (s *script) checkInterface() error {
	for _, name := range []string{"start", "moves"} {
		if s.globals.Has(name) {
			continue
		}
		const rule = "a script must define start and moves(state)"
		if near := s.resembling(name); len(near) > 0 {
			return fmt.Errorf("%s: did you mean %s for %s?", rule, name, near[0])
		}
		return errors.New(rule)
	}
	for _, name := range []string{"moves", "label", "picture", "canonical", "estimate"} {
		if s.globals.Has(name) && !s.defines(name) && (name == "moves" || isCallable(s.globals[name])) {
			return fmt.Errorf("%s must be a function of one state", name)
		}
	}
	return nil
}

// resembling returns the script's names that may have been meant as the given one.
func (s *script) resembling(name string) []string {
	return slices.DeleteFunc(s.globals.Keys(), func(own string) bool {
		lower := strings.ToLower(own)
		near := slices.Equal(suggest.Nearest(lower, interfaceNames, 1), []string{name}) || slices.Contains(synonyms[name], lower)
		return !near || slices.Contains(interfaceNames, own)
	})
}

// nearMisses notes the names that are close to one that the script lacks, and that it makes no use of.
func (s *script) nearMisses() (notes []puzzles.Note) {
	for _, name := range interfaceNames {
		if s.globals.Has(name) {
			continue
		}
		for _, own := range s.resembling(name) {
			// Without a goal nothing can be solved, so even a name in use is worth pointing out.
			if len(s.users[own]) == 0 || name == "goal" && !s.isGame {
				notes = append(notes, s.note(own, fmt.Sprintf("%s means nothing to wend: did you mean %s?", own, name)))
			}
		}
	}
	return notes
}

// note says something about one of the script's names, with its line if it is a function.
func (s *script) note(name, text string) puzzles.Note {
	return puzzles.Note{Text: s.locate(errors.New(text), s.globals[name]).Error()}
}

// usersOfGlobals returns, for each global, the other functions that mention it, with "" for the top level.
func usersOfGlobals(file *syntax.File) map[string][]string {
	users := map[string][]string{}
	var within func(user string) func(syntax.Node) bool
	within = func(user string) func(syntax.Node) bool {
		return func(n syntax.Node) bool {
			if def, ok := n.(*syntax.DefStmt); ok && user == "" {
				syntax.Walk(def, within(def.Name.Name))
				return false
			}
			if id, ok := n.(*syntax.Ident); ok && id.Name != user {
				if b, ok := id.Binding.(*resolve.Binding); ok && b.Scope == resolve.Global && b.First != id {
					users[id.Name] = append(users[id.Name], user)
				}
			}
			return true
		}
	}
	syntax.Walk(file, within(""))
	return users
}
