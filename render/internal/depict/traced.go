package depict

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/wend/puzzles"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/stategraph"
)

// Each status has a role and a tone.
var (
	statusRoles = []diagram.Role{puzzles.Taken: 0, puzzles.Waiting: diagram.Frontier, puzzles.Repeated: diagram.Repeated | diagram.Faded, puzzles.CutOff: diagram.Cut | diagram.Faded, puzzles.Unseen: diagram.Faded}
	statusTones = []diagram.Tone{puzzles.Taken: diagram.Plain, puzzles.Waiting: diagram.Plain, puzzles.Repeated: diagram.Grey, puzzles.CutOff: diagram.Grey, puzzles.Unseen: diagram.Grey}
)

// tracedRole returns a node's role in a search. In a tree, only what the search has taken is known to be a goal or a dead end.
func (p *depiction) tracedRole(node int, status puzzles.Status) diagram.Role {
	isRoot := node < p.Starts()
	isKnown := !p.Trace.IsTree || status == puzzles.Taken
	return statusRoles[status] | when(p.IsStart(node) && (isRoot || !p.Trace.IsTree), diagram.Start) |
		when(p.IsGoal(node) && (isKnown || isRoot), diagram.Goal) | when(status == puzzles.Taken && p.IsDeadEnd(node), p.deadEnd())
}

// addTrace tells the diagram by what the search did, in place of what is true of the states.
func (p *depiction) addTrace() {
	d, visits := p.d, p.Trace.Visits
	status := diagram.Channel[int]{Name: "status", Of: func(node int) (float64, bool) { return float64(visits[node].Status), true }}
	d.Colouring = &diagram.Colouring{Channel: status, Categories: statusTones}
	d.NotesMatter, d.Frames, d.FramesChange, d.Legend = true, p.steps, true, p.traceKeys()
	d.Note = func(node int) string { return p.figures(visits[node]) }
	d.Badge = func(node int) string { return p.badge(node, visits[node]) }
	d.About = func(node int) string {
		return strings.TrimSpace(p.Label(node) + "\n" + p.statusName(visits[node].Status) + " " + d.Badge(node) + "\n" + d.Note(node))
	}
	d.NodeWordsMatter, d.EdgeWordsMatter, d.PicturesShowEdges = true, p.Trace.IsTree || p.Imported, p.MarksMoves && !p.Trace.IsTree
	if p.Trace.IsTree {
		d.Level, d.Group = p.depth, nil
		p.turnGoalsSide()
	}
	if p.Trace.IsTree && p.IsGame() {
		d.Group = p.levelNames()
	}
	figure := func(name string, whole bool, of func(puzzles.Visit) (float64, bool)) {
		d.NodeChannels = append(d.NodeChannels, diagram.Channel[int]{Name: name, Whole: whole, Of: func(node int) (float64, bool) { return of(visits[node]) }})
	}
	figure("order", true, func(v puzzles.Visit) (float64, bool) { return float64(v.Order), v.Order > 0 })
	if p.IsGame() {
		figure("backed_up", false, func(v puzzles.Visit) (float64, bool) { return v.Value, isValued(v) })
		return
	}
	figure("g", false, func(v puzzles.Visit) (float64, bool) { return v.G, v.Status != puzzles.Unseen })
	if p.Trace.Method.IsInformed() {
		figure("h", false, func(v puzzles.Visit) (float64, bool) { return v.H, v.Status != puzzles.Unseen && !math.IsInf(v.H, 0) })
	}
}

func isValued(v puzzles.Visit) bool { return v.IsTaken() && v.Ended > 0 }

// number writes a figure as a textbook does.
func number(x float64) string {
	return strings.NewReplacer("+Inf", "∞", "-Inf", "−∞", "-", "−").Replace(fmt.Sprintf("%.10g", math.Round(x*1000)/1000))
}

var playerSigns = map[stategraph.Player]string{stategraph.Max: "▲", stategraph.Min: "▼", stategraph.Chance: "●"}

// figures returns the numbers that the method goes by in a visit.
func (p *depiction) figures(v puzzles.Visit) string {
	switch method := p.Trace.Method; {
	case v.Status == puzzles.Unseen, method.IsForGames() && !isValued(v):
		return ""
	case method.IsForGames() && v.IsEnding:
		return number(v.Value)
	case method.IsForGames():
		value := playerSigns[v.Turn] + " " + map[int]string{1: "≥ ", -1: "≤ "}[v.Bound] + number(v.Value)
		if v.Prunes {
			value += "\nα = " + number(v.Alpha) + ", β = " + number(v.Beta)
		}
		return value
	case method == stategraph.Greedy:
		return "h = " + number(v.H)
	case method.IsInformed():
		return number(v.G+v.H) + " = " + number(v.G) + " + " + number(v.H)
	case method == stategraph.UCS || method == stategraph.Bidirectional:
		return "g = " + number(v.G)
	}
	return ""
}

// levelNames names each level of a game's tree for whoever moves there, if that is one player.
func (p *depiction) levelNames() func(node int) string {
	names := make([][]string, p.farthest+1)
	for node, v := range p.Trace.Visits {
		name := playerSigns[v.Turn] + " " + map[stategraph.Player]string{stategraph.Max: "MAX", stategraph.Min: "MIN", stategraph.Chance: "CHANCE"}[v.Turn]
		if level := &names[p.depth(node)]; !v.IsEnding && !slices.Contains(*level, name) {
			*level = append(*level, name)
		}
	}
	return func(node int) string { return strings.Join(names[p.depth(node)], ", ") }
}

func (p *depiction) statusName(status puzzles.Status) string {
	if p.IsGame() {
		return map[puzzles.Status]string{puzzles.Taken: "visited", puzzles.CutOff: "pruned", puzzles.Unseen: "never seen"}[status]
	}
	return map[puzzles.Status]string{puzzles.Taken: "taken", puzzles.Waiting: "in the frontier", puzzles.Repeated: "reached another way", puzzles.CutOff: "beyond the bound", puzzles.Unseen: "never seen"}[status]
}

func (p *depiction) traceKeys() (keys []diagram.Key) {
	route := diagram.Key{Mark: diagram.EdgeMark, Role: diagram.Route, Text: "the route that it finds: " + p.Trace.Route}
	if p.IsGame() {
		route.Text = "the line of best play"
	}
	if p.Solution != nil {
		keys = append(keys, route)
	}
	keys = append(keys, p.endKeys()...)
	for status := range puzzles.Unseen + 1 {
		key := diagram.Key{Mark: diagram.NodeMark, Text: p.statusName(status), Role: statusRoles[status], Tone: statusTones[status]}
		switch {
		case !slices.ContainsFunc(p.Trace.Visits, func(v puzzles.Visit) bool { return v.Status == status }):
		case status == puzzles.Taken:
			keys = append(keys, key, diagram.Key{Mark: diagram.BadgeMark, Text: "order " + key.Text})
		case status == puzzles.CutOff && p.Trace.IsTree:
			keys = append(keys, diagram.Key{Mark: diagram.EdgeMark, Text: key.Text, Role: diagram.Cut})
		default:
			keys = append(keys, key)
		}
	}
	return slices.Concat(keys, p.markKeys(), p.pictureKeys())
}
