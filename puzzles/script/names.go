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
	"example.com/wend/puzzles/note"
)

// interfaceNames lists the names that mean something to wend. A function comes
// before those that are called on its results, which is how their failures are ranked.
var interfaceNames = []string{
	"moves", "weighted_moves", "canonical", "goal", "cost", "estimate", "turn", "odds", "payoff", "guess", "label", "picture", "position", "group",
	"as_puzzle", "read_move",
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

// accepts reports whether a value can be called with so many arguments.
func accepts(v starlark.Value, arguments int) bool {
	f, written := v.(*starlark.Function)
	if !written {
		_, callable := v.(starlark.Callable)
		return callable
	}
	named := f.NumParams()
	for _, collects := range []bool{f.HasVarargs(), f.HasKwargs()} {
		if collects {
			named--
		}
	}
	positional := named - f.NumKwonlyParams()
	for i := min(arguments, positional); i < named; i++ {
		if f.ParamDefault(i) == nil {
			return false
		}
	}
	return arguments <= positional || f.HasVarargs()
}

// defines reports whether the script has a function of that name that can take a state.
func (s *script) defines(name string) bool { return accepts(s.globals[name], 1) }

// movesName names the function that gives the moves.
func (s *script) movesName() string {
	if s.isWeighted {
		return "weighted_moves"
	}
	return "moves"
}

func (s *script) checkInterface() error {
	for _, name := range []string{"start", s.movesName()} {
		if s.globals.Has(name) {
			continue
		}
		const rule = "a script must define start and moves(state)"
		meanings := []string{name}
		if name == "moves" {
			meanings = append(meanings, "weighted_moves")
		}
		for _, meant := range meanings {
			if near := s.resembling(meant); len(near) > 0 {
				return fmt.Errorf("%s: %s: did you mean %s for %s?", s.name, rule, meant, near[0])
			}
		}
		return fmt.Errorf("%s: %s", s.name, rule)
	}
	for _, name := range interfaceNames {
		if v := s.globals[name]; v != nil {
			if rule := s.brokenRule(name, v); rule != "" {
				return s.locate(fmt.Errorf("%s %s", name, rule), v)
			}
		}
	}
	// A function of two states that nothing calls can be meant for nothing else, and it would change the answer.
	for _, own := range s.resembling("cost") {
		if v := s.globals[own]; !s.isGame && !s.isWeighted && !s.globals.Has("cost") && len(s.users[own]) == 0 && accepts(v, 2) && !accepts(v, 1) {
			return s.locate(fmt.Errorf("%s is never called: name it cost, or remove it", own), v)
		}
	}
	return nil
}

// brokenRule says what is wrong with the value of one of the interface's names, or returns "".
// A name that is only for games is free in a puzzle, and the reverse.
func (s *script) brokenRule(name string, v starlark.Value) string {
	const ownUse = "; if the script has its own use for the name, choose another"
	needs := func(holds bool, what string) string {
		if holds {
			return ""
		}
		return "must be " + what + ownUse
	}
	_, callable := v.(starlark.Callable)
	switch isPuzzle := !s.isGame; name {
	case "moves", "canonical", "label", "picture", "position", "group", "as_puzzle", "turn", "payoff":
		return needs(accepts(v, 1), "a function of one state")
	case "weighted_moves":
		if s.isGame {
			return "has no meaning in a game: write moves, and count the costs in the payoff"
		}
		for _, replaced := range []string{"moves", "cost"} {
			if s.globals.Has(replaced) {
				return "takes the place of moves and cost: remove " + replaced + ", or give it another name"
			}
		}
		return needs(accepts(v, 1), "a function of one state")
	case "read_move":
		return needs(accepts(v, 2), "a function of a state and a text")
	case "odds", "guess":
		return needs(isPuzzle || accepts(v, 1), "a function of one state")
	case "estimate":
		return needs(s.isGame || accepts(v, 1), "a function of one state")
	case "goal":
		return needs(s.isGame || !callable || accepts(v, 1), "a state, or a function of one")
	case "cost":
		if s.isGame && len(s.users[name]) == 0 {
			return "has no meaning in a game: count it in the payoff"
		}
		return needs(s.isGame || accepts(v, 2), "a function of two states, as in cost(state, after)")
	case "reversible":
		return needs(s.isGame || v.Type() == "bool", "True or False")
	case "title":
		return needs(v.Type() == "string", "a string")
	}
	return ""
}

// resembling returns the script's names that may have been meant as the given one.
func (s *script) resembling(name string) []string {
	return slices.DeleteFunc(s.globals.Keys(), func(own string) bool {
		lower := strings.ToLower(own)
		near := slices.Equal(suggest.Nearest(lower, interfaceNames, 1), []string{name}) || slices.Contains(synonyms[name], lower)
		return !near || slices.Contains(interfaceNames, own) || slices.Contains(puzzles.PropertyKinds(), puzzles.PropertyKind(own))
	})
}

// nearMisses notes the names that are close to one that the script lacks, and that it makes no use of.
func (s *script) nearMisses() (notes []note.Note) {
	for _, name := range interfaceNames {
		if s.globals.Has(name) || s.isWeighted && (name == "moves" || name == "cost") {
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
func (s *script) note(name, text string) note.Note {
	return note.Note{Text: s.locate(errors.New(text), s.globals[name]).Error()}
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
