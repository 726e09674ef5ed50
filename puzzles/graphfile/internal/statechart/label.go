package statechart

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
)

// The words of a label such as "Off, Shut (On was Loud; raised beep)".
const (
	was    = " was "
	raised = "raised "
)

// Label writes a configuration with the IDs of its states. No two have the same.
func (m *Machine) Label(c Configuration) string {
	return m.write(m.unpack(c), func(n *node) string { return n.ID })
}

// Text writes a configuration with the labels of its states: the whole of a lone one's, and otherwise their first lines.
func (m *Machine) Text(c Configuration) string {
	s := m.unpack(c)
	if len(s.leaves) == 1 && s.memory == nil && s.queue == nil {
		return cmp.Or(s.leaves[0].Label, s.leaves[0].ID)
	}
	return m.write(s, func(n *node) string { return n.brief })
}

func (m *Machine) write(s snapshot, name func(*node) string) string {
	list := func(nodes []*node) string { return strings.Join(each.Of(nodes, name), ", ") }
	var clauses []string
	for _, r := range s.memory {
		clauses = append(clauses, m.subject(r.history, name)+was+list(r.states))
	}
	if s.queue != nil {
		clauses = append(clauses, raised+strings.Join(s.queue, ", "))
	}
	if clauses == nil {
		return list(s.leaves)
	}
	return list(s.leaves) + " (" + strings.Join(clauses, "; ") + ")"
}

// subject says whose memory a history holds: its state's, unless that has another history too.
func (m *Machine) subject(h *history, name func(*node) string) string {
	owner := m.node(h.Parent.Named())
	hasRival := len(h.parent.histories) > 1 || owner != h.parent && owner.histories != nil
	switch {
	case hasRival && h.ID != "":
		return h.ID
	case hasRival:
		return fmt.Sprintf("%s[H%d]", name(owner), h.number+1)
	}
	return cmp.Or(name(owner), "it")
}

// FirstLine returns the first line of a state's label, which leaves out its actions.
func (s *State) FirstLine() string {
	line, _, _ := strings.Cut(s.Label, "\n")
	return line
}

// chooseBriefNames calls each state by the first line of its label, if that could mean no other.
func (m *Machine) chooseBriefNames() {
	uses := map[string]int{}
	for _, n := range m.nodes {
		uses[n.ID]++
		uses[n.FirstLine()]++
	}
	for _, n := range m.nodes {
		if n.brief = n.ID; n.Label != "" && uses[n.FirstLine()] == 1 {
			n.brief = n.FirstLine()
		}
	}
}

// A Selection is the configurations that a name or a label picks out.
type Selection struct {
	machine *Machine
	named   snapshot
}

var withClauses = lazy.Regexp(`(?s)^(.*?) \((.* was .*|raised .*)\)$`)

// Select reads the name of a state, or of several with commas between them, or a configuration's label.
// It is given a way to find one state.
func (m *Machine) Select(text string, find func(name string) (*State, error)) (Selection, error) {
	selection, clauses := Selection{machine: m}, ""
	if _, err := find(text); err != nil {
		if parts := withClauses().FindStringSubmatch(text); parts != nil {
			text, clauses = parts[1], parts[2]
		}
	}
	var err error
	selection.named.leaves, err = m.readList(text, find)
	for clause := range strings.SplitSeq(clauses, "; ") {
		if clause != "" && err == nil {
			err = m.readClause(clause, &selection.named, find)
		}
	}
	return selection, err
}

// readList reads names with commas between them, and perhaps within them.
func (m *Machine) readList(text string, find func(string) (*State, error)) ([]*node, error) {
	var states []*State
	for pieces := strings.Split(text, ","); len(pieces) > 0; {
		length := len(pieces)
		s, err := find(strings.Join(pieces, ","))
		for i := 1; err != nil && i <= len(pieces); i++ {
			length = i
			s, err = find(strings.TrimSpace(strings.Join(pieces[:i], ",")))
		}
		if err != nil {
			_, err = find(strings.TrimSpace(pieces[0]))
			return nil, err
		}
		if s.Kind.IsPseudo() {
			return nil, fmt.Errorf("%s is no state, but is passed on the way to one", s.describe())
		}
		states, pieces = append(states, s), pieces[length:]
	}
	if !CanCoexist(states...) {
		return nil, fmt.Errorf("%s are never active together", english.And(each.Of(states, (*State).describe)))
	}
	nodes := each.Of(states, m.node)
	slices.SortFunc(nodes, inDocumentOrder)
	return slices.Compact(nodes), nil
}

func (m *Machine) readClause(clause string, s *snapshot, find func(string) (*State, error)) error {
	for _, h := range m.histories {
		for _, subject := range []string{m.subject(h, func(n *node) string { return n.ID }), m.subject(h, func(n *node) string { return n.brief })} {
			list, found := strings.CutPrefix(clause, subject+was)
			if !found {
				continue
			}
			states, err := m.readList(list, find)
			if err != nil {
				return err
			}
			if states[0] != h.parent && len(heldBy(h.parent, states)) == len(states) {
				s.store(record{h, states})
				return nil
			}
		}
	}
	if events, found := strings.CutPrefix(clause, raised); found && m.Executable {
		s.queue = strings.Fields(strings.ReplaceAll(events, ", ", " "))
		return nil
	}
	return fmt.Errorf("the machine has no history by which %s", english.Excerpt(clause))
}

// IsExact reports whether the selection says what is remembered or raised, and so picks out only one configuration.
func (s Selection) IsExact() bool { return s.named.memory != nil || s.named.queue != nil }

// Has reports whether a configuration is picked out.
func (s Selection) Has(c Configuration) bool {
	if s.IsExact() {
		return c == s.named.pack()
	}
	actual := s.machine.unpack(c)
	return !slices.ContainsFunc(s.named.leaves, func(n *node) bool { return !actual.isActive(n) })
}

// Whole returns the configuration whose label the selection is, if it names an innermost state in every region.
func (s Selection) Whole() (c Configuration, ok bool) {
	entry := step{Machine: s.machine, choices: &choices{}}
	entry.enterWithin(s.machine.root(), s.named.leaves)
	return s.named.pack(), entry.err == nil && slices.Equal(entry.leaves, s.named.leaves)
}
