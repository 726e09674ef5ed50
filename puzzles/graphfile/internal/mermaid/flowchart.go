package mermaid

import (
	"cmp"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/picture"
)

const idLetter = `[^\s\p{Cc}\[\](){}<>|&;"@~=:.-]`

var (
	styling  = lazy.Regexp(`^((style|classDef|class|linkStyle|click|direction)[ \t]+[^\s&=<~.-]("[^"]*"|[^\n;"])*|%%.*)`)
	subgraph = lazy.Regexp(`^subgraph\b[ \t]*([^\n;\["]*)("[^"]*"|[^\n;"])*`)
	end      = lazy.Regexp(`^end[ \t]*(\n|;|%%.*|$)`)

	// An & joins a list of nodes only after a space, so R&D is one.
	nodeID    = lazy.Regexp(`^([-.=:]?` + idLetter + `)([-.=:&]?` + idLetter + `)*`)
	class     = lazy.Regexp(`^:::\w+(-\w+)*`)
	data      = lazy.Regexp(`^@\{(("[^"]*"|[^}"])*)\}`)
	dataLabel = lazy.Regexp(`\blabel:\s*("[^"]*"|'[^']*'|[^,\n]*)`)

	edgeID      = lazy.Regexp(`^([\w-]+)@[-=<~.ox]`)
	unnamedEdge = lazy.Regexp(`^L_.+_.+_\d+$`)
	// A link has an optional mark at each end, and perhaps text in its middle or between bars after it.
	link = lazy.Regexp(`^([<ox]?)(?:(?:-{2,}|={2,})([>ox])|-{3,}|={3,}|-?\.+-([>ox]?)|(~{3,}))`)
	said = lazy.Regexp(`^([<ox]?)(?:--("[^"]*"|[^"]*?|\s*"[^"]*"\s*)-{2,}?(?:-*([>ox])|-+)|==("[^"]*"|[^"]*?|\s*"[^"]*"\s*)={2,}?(?:=*([>ox])|=+)|-\.([^"]*?|\s*"[^"]*"\s*)\.+-([>ox]?))`)
	bars = lazy.Regexp(`^\|(("[^"]*"|[^|"])*)\|`)
)

// shapes pairs each opening of a node's shape with its possible closings, longest first.
var shapes = [][]string{
	{"(((", ")))"}, {"((", "))"}, {"([", "])"}, {"(-", "-)"}, {"(", ")"}, {"{{", "}}"}, {"{", "}"}, {">", "]"},
	{"[[", "]]"}, {"[(", ")]"}, {"[/", "/]", `\]`}, {`[\`, `\]`, "/]"}, {"[", "]"},
}

type flowchart struct {
	*scanner
	n *network.Network
	// others holds the ids of edges and subgraphs, which are no nodes unless an edge joins them.
	others map[string]bool
	// open holds the subgraphs being read, and members a node within each that has any.
	open    []string
	members map[string]string
	// box is that of the innermost open subgraph.
	box *picture.Box
	// priced says that each edge's label ends with its cost.
	priced bool
}

func readFlowchart(s *scanner, n *network.Network, priced bool) error {
	f := &flowchart{scanner: s, n: n, others: map[string]bool{}, members: map[string]string{}, priced: priced}
	for s.skip(" \t\n;"); s.rest != ""; s.skip(" \t\n;") {
		if m := s.match(subgraph()); m != nil {
			id := strings.TrimSpace(m[1])
			f.noteMember(id)
			f.others[id], f.open = true, append(f.open, id)
			f.box = &picture.Box{Name: titleOf(m[0], id), Parent: f.box}
		} else if s.match(end()) != nil {
			if f.box != nil {
				f.open, f.box = f.open[:len(f.open)-1], f.box.Parent
			}
		} else if s.match(styling()) == nil && !f.skipsSettings() {
			if err := f.chain(); err != nil {
				return err
			}
		}
	}
	return f.checkSubgraphs()
}

// titleOf returns what a subgraph's opening line calls it: what follows its id, in brackets or quotes, or else that.
func titleOf(opening, id string) string {
	rest := strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(strings.TrimPrefix(opening, "subgraph")), id))
	if rest == "" {
		return id
	}
	return plain(strings.TrimSuffix(strings.TrimPrefix(rest, "["), "]"))
}

func (f *flowchart) noteMember(id string) {
	if len(f.open) == 0 {
		return
	}
	if subgraph := f.open[len(f.open)-1]; f.members[subgraph] == "" && id != subgraph {
		f.members[subgraph] = id
	}
}

// checkSubgraphs refuses a link to the border of a subgraph, since a flowchart does not say where that leads.
func (f *flowchart) checkSubgraphs() error {
	for i := 0; i < len(f.n.Edges) && len(f.members) > 0; i++ {
		e := f.n.Edges[i]
		for _, id := range []string{f.n.Nodes[e.From].Name, f.n.Nodes[e.To].Name} {
			if member := f.members[id]; member != "" {
				return textfile.Errorf(int(e.Line), "this link joins the subgraph %s, which may be one node or stand for those within it, such as %s: link one of those, or draw a state diagram",
					english.Excerpt(id), english.Excerpt(member))
			}
		}
	}
	return nil
}

// skipsSettings skips a statement such as "e1@{ animate: true }" about an edge or a subgraph.
func (f *flowchart) skipsSettings() bool {
	ahead := *f.scanner
	if id := ahead.match(nodeID()); id != nil && (f.others[id[0]] || unnamedEdge().MatchString(id[0])) && ahead.match(data()) != nil {
		*f.scanner = ahead
		return true
	}
	return false
}

// chain reads a statement such as "A & B --> C -- yes --> D".
func (f *flowchart) chain() error {
	sources, err := f.nodes()
	for err == nil {
		ahead := *f.scanner
		f.skip(" \t\n") // a link may begin the next line
		e, visible, found := f.link()
		if !found {
			*f.scanner = ahead
			if f.rest != "" && strings.IndexAny(f.rest, "\n;%") != 0 {
				return f.expected("a link such as -->")
			}
			return nil
		}
		var targets []int32
		targets, err = f.nodes()
		if err == nil && visible {
			err = joinAll(f.n, sources, targets, e)
		}
		sources = targets
	}
	return err
}

func (f *flowchart) link() (e move, visible, found bool) {
	if m := edgeID().FindStringSubmatch(f.rest[:min(len(f.rest), 100)]); m != nil {
		f.others[m[1]] = true
		f.take(len(m[1]) + len("@"))
	}
	e.Line = int32(f.line)
	var tail, head string
	if m := f.match(link()); m != nil {
		tail, head, visible = m[1], m[2]+m[3], m[4] == ""
	} else if m := f.match(said()); m != nil {
		tail, head, visible, e.name = m[1], m[3]+m[5]+m[7], true, plain(m[2]+m[4]+m[6])
	} else {
		return e, false, false
	}
	if f.skip(" \t"); strings.HasPrefix(f.rest, "|") {
		if m := bars().FindStringSubmatch(f.rest); m != nil { // which may be longer than a scanner looks
			e.name = plain(m[1])
			f.take(len(m[0]))
		}
	}
	if f.priced {
		e.name, e.cost = splitCost(e.name)
	}
	e.TwoWay = head == "" || tail == head || tail+head == "<>" // Mermaid draws no mark at the tail unless it matches
	return e, visible, true
}

// nodes reads one node, or several with & between them.
func (f *flowchart) nodes() (nodes []int32, err error) {
	for {
		f.skip(" \t\n")
		id := f.match(nodeID())
		if id == nil {
			return nil, f.expected("a node")
		}
		node := f.n.Node(id[0])
		f.noteMember(id[0])
		if f.box != nil {
			f.n.Enclose(node, f.box)
		}
		label, err := f.label()
		if err != nil {
			return nil, err
		}
		f.n.Nodes[node].Label = cmp.Or(label, f.n.Nodes[node].Label)
		nodes = append(nodes, node)
		if f.skip(" \t"); !strings.HasPrefix(f.rest, "&") {
			return nodes, nil
		}
		f.take(1)
	}
}

// label reads what may follow a node's id: its shape, class and data.
func (f *flowchart) label() (label string, err error) {
	for _, shape := range shapes {
		if rest, opens := strings.CutPrefix(f.rest, shape[0]); opens {
			length, closing := closingOf(rest, shape[1:])
			if closing == "" && len(shape[0]) > 1 {
				continue // as in "A[/tmp]"
			} else if closing == "" {
				return "", textfile.Errorf(f.line, "this %s is never closed", shape[0])
			}
			label = plain(f.take(len(shape[0]) + length + len(closing))[len(shape[0]):][:length])
			break
		}
	}
	f.match(class())
	if m := f.match(data()); m != nil {
		if given := dataLabel().FindStringSubmatch(m[1]); given != nil {
			label = plain(strings.Trim(strings.TrimSpace(given[1]), "'"))
		}
	}
	f.match(class())
	return label, nil
}

// closingOf returns the length of the text before the first closing that is outside quotes, or no closing.
func closingOf(text string, closings []string) (length int, closing string) {
	quoted := false
	for i := range len(text) {
		quoted = quoted != (text[i] == '"')
		for _, closing := range closings {
			if !quoted && strings.HasPrefix(text[i:], closing) {
				return i, closing
			}
		}
		if !quoted && text[i] == ']' {
			break
		}
	}
	return 0, ""
}
