package statechart

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strings"

	"example.com/wend/internal/each"
)

// A Move is one step of a machine.
type Move struct {
	To Configuration
	// Event is what triggers it, or is empty.
	Event string
	taken []*transition
}

// Name returns what is written beside the move's arrows, if that is the same for all, or else its event and guards.
func (m Move) Name() string {
	label := m.taken[0].label
	if label != "" && !slices.ContainsFunc(m.taken, func(t *transition) bool { return t.label != label }) {
		return label
	}
	if guards := joinDistinct(each.Of(m.taken, func(t *transition) string { return t.guard })); guards != "" {
		return strings.TrimSpace(m.Event + " [" + guards + "]")
	}
	return m.Event
}

// Transitions returns those of the chart that the move follows.
func (m Move) Transitions() (all []*Transition) {
	for _, t := range m.taken {
		all = append(all, t.arrows...)
	}
	return all
}

// Starts returns the configurations that the machine may begin in. There are none if it has no initial state.
func (m *Machine) Starts() ([]Configuration, error) {
	if m.root().initial == nil {
		return nil, nil
	}
	return m.entering(nil)
}

// Entering returns the configurations that come of entering a state from outside the machine.
func (m *Machine) Entering(s *State) ([]Configuration, error) {
	return m.entering([]*node{m.node(s)})
}

func (m *Machine) entering(targets []*node) (found []Configuration, err error) {
	met := map[Configuration]bool{}
	err = m.eachWay(snapshot{}, func(s *step) {
		s.enter(m.root(), targets)
		if c := s.result(); !met[c] {
			met[c], found = true, append(found, c)
		}
	})
	return found, err
}

// Moves returns every step that can be taken from a configuration, in the order of the file's transitions.
func (m *Machine) Moves(c Configuration) ([]Move, error) {
	g := &generator{Machine: m, from: m.unpack(c)}
	g.open = m.enabled(g.from)
	if m.Executable {
		g.runProgram()
	} else {
		g.followArrows()
	}
	slices.SortStableFunc(g.moves, func(a, b Move) int { return cmp.Compare(a.taken[0].index, b.taken[0].index) })
	return g.moves, g.err
}

// noEvent stands for the event of the transitions that have none.
const noEvent = ""

// triggers holds transitions by their events, each list in the document order of their first sources.
type triggers map[string][]*transition

func (m *Machine) enabled(s snapshot) triggers {
	open := triggers{}
	for _, n := range s.activeWithin(m.root()) {
		for _, t := range n.out {
			if !m.isEnabled(s, t) {
				continue
			}
			if t.events == nil {
				open[noEvent] = append(open[noEvent], t)
			}
			for _, event := range t.events {
				open[event] = append(open[event], t)
			}
		}
	}
	return open
}

// descriptorsOf lists what a transition may call an event: in a program, any of its prefixes or "*".
func (m *Machine) descriptorsOf(event string) []string {
	descriptors := []string{event}
	if !m.Executable || event == noEvent || event == "*" {
		return descriptors
	}
	for i, r := range event {
		if r == '.' && i > 0 {
			descriptors = append(descriptors, event[:i])
		}
	}
	return append(descriptors, "*")
}

// triggeredBy returns the transitions that an event triggers, by source and then in the file's order.
func (m *Machine) triggeredBy(event string, open triggers) (found []*transition) {
	for _, descriptor := range m.descriptorsOf(event) {
		found = append(found, open[descriptor]...)
	}
	slices.SortStableFunc(found, func(a, b *transition) int {
		return cmp.Or(inDocumentOrder(a.sources[0], b.sources[0]), cmp.Compare(a.index, b.index))
	})
	return slices.Compact(found)
}

// A generator gathers the moves from one configuration.
type generator struct {
	*Machine
	from  snapshot
	open  triggers
	moves []Move
	met   map[outcome]bool
	err   error
}

// An outcome tells one move from another. Other answers to a step's
// questions may come to the same, and so may an event that is both raised and sent.
type outcome struct {
	to    Configuration
	event string
	first *transition
}

// runProgram offers the transitions with no event, then the raised events in turn, and
// then any event from outside. It goes on only while guards could let all before pass by.
func (g *generator) runProgram() {
	for g.offer(noEvent, g.open[noEvent]) {
		if len(g.from.queue) == 0 {
			g.offerEvents()
			return
		}
		event := g.from.queue[0]
		if g.from.queue = g.from.queue[1:]; !g.offer(event, g.triggeredBy(event, g.open)) {
			return
		}
	}
}

// followArrows offers each arrow with no event by itself, and then every event, unless a choice must be left first.
func (g *generator) followArrows() {
	plain := g.open[noEvent]
	urgent := slices.DeleteFunc(slices.Clone(plain), func(t *transition) bool { return !t.sources[0].urgent })
	if len(urgent) > 0 {
		plain = urgent
	} else {
		g.offerEvents()
	}
	for alone := range slices.Chunk(plain, 1) {
		g.offer(noEvent, alone)
	}
}

// offerEvents offers those that the active states name. Any other acts as the longest of its prefixes among them.
func (g *generator) offerEvents() {
	for _, event := range slices.Sorted(maps.Keys(g.open)) {
		isOwn := g.Executable && strings.HasPrefix(event+".", "done.state.") // only the machine can raise it
		if event != noEvent && !isOwn {
			g.offer(event, g.triggeredBy(event, g.open))
		}
	}
}

// offer adds the moves that an event may make, and reports whether it may make none.
func (g *generator) offer(event string, candidates []*transition) (mayPass bool) {
	if candidates == nil || g.err != nil {
		return g.err == nil
	}
	g.err = g.eachWay(g.from, func(s *step) {
		taken := s.selectFrom(candidates)
		if taken == nil {
			mayPass = true
			return
		}
		s.take(taken)
		move := Move{To: s.result(), Event: event, taken: each.Of(taken, func(f firing) *transition { return f.transition })}
		if o := (outcome{move.To, event, move.taken[0]}); g.met[o] {
			return
		} else if len(s.choices.made) > 0 {
			if g.met == nil {
				g.met = map[outcome]bool{}
			}
			g.met[o] = true
		}
		g.moves = append(g.moves, move)
	})
	return mayPass
}

// A firing is a transition as it is taken, when history may have changed its targets and domain.
type firing struct {
	*transition
	targets []*node
	domain  *node
}

// selectFrom returns the transitions that fire together: for each active leaf, the innermost that is enabled.
func (s *step) selectFrom(candidates []*transition) (taken []firing) {
	var asked []*node // so that a guard gives every region the same answer
	var chosen []*transition
	for _, leaf := range s.leaves {
		for n := leaf; n != nil; n = n.parent {
			own := leaving(n, candidates)
			if own == nil {
				continue
			}
			at := slices.Index(asked, n)
			if at < 0 {
				at, asked, chosen = len(asked), append(asked, n), append(chosen, s.chooseAmong(own))
				if chosen[at] != nil {
					taken = admit(taken, s.aim(chosen[at]))
				}
			}
			if chosen[at] != nil {
				break
			}
		}
	}
	return taken
}

// leaving returns the candidates whose first source is n, or nil.
func leaving(n *node, candidates []*transition) []*transition {
	begin := sort.Search(len(candidates), func(i int) bool { return candidates[i].sources[0].index >= n.index })
	end := sort.Search(len(candidates), func(i int) bool { return candidates[i].sources[0].index > n.index })
	if begin == end {
		return nil
	}
	return candidates[begin:end]
}

// chooseAmong returns one of a state's transitions or, if every guard may fail, perhaps none.
func (s *step) chooseAmong(own []*transition) *transition {
	ways := len(own) + 1
	if sure := slices.IndexFunc(own, func(t *transition) bool { return t.guard == "" }); sure >= 0 && s.Executable {
		ways = sure + 1
	} else if sure >= 0 {
		ways = len(own)
	}
	if i := s.choices.choose(ways); i < len(own) {
		return own[i]
	}
	return nil
}

// aim narrows the domain of a transition to the history of a state that it does not leave.
func (s *step) aim(t *transition) firing {
	if t.domain != nil && len(t.targets) == 1 {
		for _, h := range t.domain.histories {
			if h.node != t.targets[0] {
				continue
			}
			if targets, _ := s.recall(h); targets != nil {
				return firing{t, targets, t.domainOf(targets)}
			}
			return firing{t, nil, t.domain}
		}
	}
	return firing{t, t.targets, t.domain}
}

// admit adds a transition to those that fire. Of two that would leave the same
// state, the one from within the other's source wins, and otherwise the earlier.
func admit(taken []firing, f firing) []firing {
	conflicts := func(other firing) bool {
		return f.domain != nil && other.domain != nil && (f.domain.holds(other.domain) || other.domain.holds(f.domain))
	}
	if slices.ContainsFunc(taken, func(other firing) bool { return conflicts(other) && !other.sources[0].holds(f.sources[0]) }) {
		return taken
	}
	return append(slices.DeleteFunc(taken, conflicts), f)
}
