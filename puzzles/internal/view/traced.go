package view

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/wend/internal/diagram"
	"example.com/wend/stategraph"
)

// Each status has a role and a tone.
var (
	statusRoles = []diagram.Role{Taken: 0, Waiting: diagram.Frontier, Repeated: diagram.Repeated | diagram.Faded, CutOff: diagram.Cut | diagram.Faded, Unseen: diagram.Faded}
	statusTones = []diagram.Tone{Taken: diagram.Plain, Waiting: diagram.Plain, Repeated: diagram.Grey, CutOff: diagram.Grey, Unseen: diagram.Grey}
)

// tracedRole returns a node's role in a search. In a tree, only what the search has taken is known to be a goal or a dead end.
func (p *depiction) tracedRole(node int, status Status) diagram.Role {
	isRoot := node < p.Starts()
	isKnown := !p.Trace.IsTree || status == Taken
	return statusRoles[status] | when(p.Nodes.IsStart(node) && (isRoot || !p.Trace.IsTree), diagram.Start) |
		when(p.IsGoal(node) && (isKnown || isRoot), diagram.Goal) | when(status == Taken && p.isDeadEnd(node), diagram.DeadEnd)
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
		return strings.TrimSpace(p.label(node) + "\n" + p.statusName(visits[node].Status) + " " + d.Badge(node) + "\n" + d.Note(node))
	}
	d.NodeWordsMatter, d.EdgeWordsMatter, d.PicturesShowEdges = true, p.Trace.IsTree || p.Imported, p.MarksMoves && !p.Trace.IsTree
	if p.Trace.IsTree {
		d.Level, d.Group = p.depth, nil
		p.turnGoalsSide()
	}
	if p.Trace.IsTree && p.IsGame {
		d.Group = p.levelNames()
	}
	figure := func(name string, whole bool, of func(Visit) (float64, bool)) {
		d.NodeChannels = append(d.NodeChannels, diagram.Channel[int]{Name: name, Whole: whole, Of: func(node int) (float64, bool) { return of(visits[node]) }})
	}
	figure("order", true, func(v Visit) (float64, bool) { return float64(v.Order), v.Order > 0 })
	if p.IsGame {
		figure("backed_up", false, func(v Visit) (float64, bool) { return v.Value, v.isValued() })
		return
	}
	figure("g", false, func(v Visit) (float64, bool) { return v.G, v.Status != Unseen })
	if p.Trace.Method.IsInformed() {
		figure("h", false, func(v Visit) (float64, bool) { return v.H, v.Status != Unseen && !math.IsInf(v.H, 0) })
	}
}

func (v Visit) isTaken() bool  { return v.Status == Taken }
func (v Visit) isValued() bool { return v.isTaken() && v.Ended > 0 }

// number writes a figure as a textbook does.
func number(x float64) string {
	return strings.NewReplacer("+Inf", "∞", "-Inf", "−∞", "-", "−").Replace(fmt.Sprintf("%.10g", math.Round(x*1000)/1000))
}

var playerSigns = map[stategraph.Player]string{stategraph.Max: "▲", stategraph.Min: "▼", stategraph.Chance: "●"}

// figures returns the numbers that the method goes by in a visit.
func (p *depiction) figures(v Visit) string {
	switch method := p.Trace.Method; {
	case v.Status == Unseen, method.IsForGames() && !v.isValued():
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

func (p *depiction) statusName(status Status) string {
	if p.IsGame {
		return map[Status]string{Taken: "visited", CutOff: "pruned", Unseen: "never seen"}[status]
	}
	return map[Status]string{Taken: "taken", Waiting: "in the frontier", Repeated: "reached another way", CutOff: "beyond the bound", Unseen: "never seen"}[status]
}

func (p *depiction) traceKeys() (keys []diagram.Key) {
	route := diagram.Key{Mark: diagram.EdgeMark, Role: diagram.Route, Text: "the route that it finds: " + p.Trace.Route}
	if p.IsGame {
		route.Text = "the line of best play"
	}
	if p.Solution != nil {
		keys = append(keys, route)
	}
	keys = append(keys, p.endKeys()...)
	for status := range Unseen + 1 {
		key := diagram.Key{Mark: diagram.NodeMark, Text: p.statusName(status), Role: statusRoles[status], Tone: statusTones[status]}
		switch {
		case !slices.ContainsFunc(p.Trace.Visits, func(v Visit) bool { return v.Status == status }):
		case status == Taken:
			keys = append(keys, key, diagram.Key{Mark: diagram.BadgeMark, Text: "order " + key.Text})
		case status == CutOff && p.Trace.IsTree:
			keys = append(keys, diagram.Key{Mark: diagram.EdgeMark, Text: key.Text, Role: diagram.Cut})
		default:
			keys = append(keys, key)
		}
	}
	return slices.Concat(keys, p.markKeys(), p.pictureKeys())
}
