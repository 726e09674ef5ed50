package arrange

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// Graphviz only clips an arrow at a cluster's border, so that it grazes the box, loses its label, and
// cannot be a loop. A statechart is therefore laid out from the inside: each box by itself, and then as
// one node of the next. An edge that crosses a border has a leg on each side, and they meet at a port.

// A member is a box or, if that is nil, a node.
type member struct {
	box  *picture.Box
	node int
}

// An interior is a box that has been laid out by itself.
type interior struct {
	*placement
	// bounds is the box's own, in the terms of the placement.
	bounds r2.Box
}

// A nester lays out one statechart.
type nester struct {
	*job
	a     *Drawing
	edges []int
	// isTurned picks out the edges that run against the flow.
	isTurned  map[int]bool
	interiors map[*picture.Box]interior
}

func (j *job) placeInsideOut(ctx context.Context, a *Drawing) error {
	n := &nester{j, a, j.routeFirst(a), map[int]bool{}, map[*picture.Box]interior{}}
	if err := n.layOut(ctx, nil); err != nil {
		return err
	}
	a.At = make([]r2.Vec, len(j.d.Nodes))
	n.assemble(nil, r2.Vec{})
	return nil
}

func (n *nester) ends(edge int) (from, to member) {
	end := func(box *picture.Box, node int) member {
		if box != nil {
			return member{box: box}
		}
		return member{node: node}
	}
	return end(n.border(edge).From, n.d.Edges[edge].From), end(n.border(edge).To, n.d.Edges[edge].To)
}

// within returns the member of a box that is or holds another, if that lies in the box.
func (n *nester) within(box *picture.Box, m member) (outer member, isInside bool) {
	for {
		parent := n.d.Nesting.Within[m.node]
		if m.box != nil {
			parent = m.box.Parent
		}
		if parent == box || parent == nil {
			return m, parent == box
		}
		m = member{box: parent}
	}
}

func (n *nester) members(box *picture.Box) []member {
	boxes, nodes := n.d.Nesting.Inside(box)
	return append(each.Of(nodes, func(node int) member { return member{node: node} }), each.Of(boxes, func(b *picture.Box) member { return member{box: b} })...)
}

func (n *nester) id(m member) string {
	if m.box != nil {
		return n.nameOf(m.box)
	}
	return strconv.Itoa(m.node)
}

func (n *nester) isInitial(m member) bool {
	return m.box != nil && m.box.IsInitial || m.box == nil && n.d.Nesting.IsInitial[m.node]
}

// orient turns the edges that close cycles among the members of a box, as a depth-first search from where it begins finds them.
func (n *nester) orient(box *picture.Box) {
	var roots []member
	for _, node := range n.d.Having(diagram.Start) {
		if m, isInside := n.within(box, member{node: node}); isInside {
			roots = append(roots, m)
		}
	}
	members := n.members(box)
	isOpen, isSeen := map[member]bool{}, map[member]bool{}
	var visit func(member)
	visit = func(m member) {
		if isSeen[m] {
			return
		}
		isSeen[m], isOpen[m] = true, true
		for _, edge := range n.edges {
			tail, head := n.ends(edge)
			from, _ := n.within(box, tail)
			if to, isInside := n.within(box, head); from == m && isInside && to != m {
				n.isTurned[edge] = isOpen[to]
				visit(to)
			}
		}
		isOpen[m] = false
	}
	for _, root := range slices.Concat(slices.DeleteFunc(slices.Clone(members), func(m member) bool { return !n.isInitial(m) }), roots, members) {
		visit(root)
	}
}

// layOut lays out what is in a box, and before that each box within it.
func (n *nester) layOut(ctx context.Context, box *picture.Box) error {
	n.orient(box)
	s := newSkeleton(n.a)
	members := n.members(box)
	if n.a.Flow == picture.Rightwards && members[0].box != nil && members[0].box.IsRegion { // dot stacks them from the bottom
		slices.Reverse(members)
	}
	for _, m := range members {
		if m.box == nil {
			s.addNode(m.node)
		} else if err := n.layOut(ctx, m.box); err != nil {
			return err
		} else {
			fmt.Fprintf(s, "%s [shape=plain, fixedsize=false, label=%s]\n", n.id(m), n.table(n.interiors[m.box]))
		}
		if n.isInitial(m) && box != nil {
			fmt.Fprintf(s, "entry%s [shape=point, width=0.11]; entry%[1]s -> %[1]s [weight=4]\n", n.id(m))
		}
	}
	for _, edge := range n.edges {
		n.addLeg(s, box, edge)
	}
	p, err := s.run(ctx, n.suitsGraphviz())
	if err == nil && box != nil {
		n.interiors[box] = n.frame(box, p)
	} else {
		n.interiors[box] = interior{placement: p}
	}
	return err
}

// addLeg writes the part of an edge that lies in a box and in none within that, if there is one.
func (n *nester) addLeg(s *skeleton, box *picture.Box, edge int) {
	tail, head := n.ends(edge)
	from, leaves := n.within(box, tail)
	to, enters := n.within(box, head)
	if !leaves && !enters || leaves && enters && from == to && (tail != from || head != to) {
		return
	}
	l := leg{edge: edge, span: 1, isTurned: n.isTurned[edge], isNamed: (leaves || tail.box == box) && (enters || head.box == box)}
	// attach returns where the leg ends: at a port of the box itself, at a port of a member, or anywhere on a member.
	attach := func(end, m member, isInside, isUpstream bool) string {
		side := map[bool]string{true: "s", false: "n"}[isUpstream]
		if n.a.Flow == picture.Rightwards {
			side = map[bool]string{true: "e", false: "w"}[isUpstream]
		}
		switch {
		case !isInside:
			fmt.Fprintf(s, "{ rank=%s; port%d [shape=point, width=0.01] }\n", map[bool]string{true: "source", false: "sink"}[isUpstream], edge)
			return fmt.Sprintf("port%d:%s", edge, side)
		case end != m:
			return fmt.Sprintf("%s:p%d:%s", n.id(m), n.slot(n.interiors[m.box], edge), side)
		}
		return n.id(m)
	}
	l.tail, l.head = attach(tail, from, leaves, !l.isTurned), attach(head, to, enters, l.isTurned)
	s.addLeg(l)
}

// frame gives a box its margins and room for its name, and draws the legs out from their ports to its border.
func (n *nester) frame(box *picture.Box, p *placement) interior {
	const margin = 11
	_, title := n.a.title(box)
	bounds := canvas.Around(p.bounds[""].Center(), r2.Add(p.bounds[""].Size(), r2.Vec{X: 2 * margin, Y: 2 * margin}))
	bounds.Min.Y -= title.Y + min(title.Y, 4)
	for _, edge := range n.edges { // the name must end before the first leg that comes in from above
		if port, ok := p.at[fmt.Sprint("port", edge)]; ok && n.a.Flow != picture.Rightwards && port.Y < p.bounds[""].Min.Y+1 {
			bounds.Min.X = min(bounds.Min.X, port.X-title.X-titleInset.X)
		}
	}
	bounds.Max.X = max(bounds.Max.X, bounds.Min.X+title.X+2*titleInset.X)
	for edge, route := range p.routes {
		port, ok := p.at[fmt.Sprint("port", edge)]
		if !ok {
			continue
		}
		isFirst := r2.Norm(r2.Sub(route[0], port)) < r2.Norm(r2.Sub(route[len(route)-1], port))
		side := bounds.Max
		if isFirst != n.isTurned[edge] {
			side = bounds.Min
		}
		border := turned(n.a.Flow, r2.Vec{X: turned(n.a.Flow, port).X, Y: turned(n.a.Flow, side).Y})
		if isFirst {
			p.routes[edge] = append(straight(border, route[0]), route[1:]...)
		} else {
			p.routes[edge] = append(route, straight(route[len(route)-1], border)[1:]...)
		}
	}
	return interior{p, bounds}
}

// slotWidth is how finely ports are placed.
const slotWidth = 2

// slot returns how far across a box an edge has its port.
func (n *nester) slot(r interior, edge int) int {
	return int(turned(n.a.Flow, r2.Sub(r.at[fmt.Sprint("port", edge)], r.bounds.Min)).X / slotWidth)
}

// table returns the label that gives a box its size, with a thin cell from end to end for each port.
func (n *nester) table(r interior) string {
	size := turned(n.a.Flow, r.bounds.Size())
	var slots []int
	for _, edge := range n.edges {
		if _, ok := r.at[fmt.Sprint("port", edge)]; ok {
			slots = append(slots, n.slot(r, edge))
		}
	}
	var cells []string
	add := func(port string, across float64) {
		if cell := turned(n.a.Flow, r2.Vec{X: across, Y: size.Y}); across > 0 {
			cells = append(cells, fmt.Sprintf(`<td port="%s" fixedsize="true" width="%.0f" height="%.0f"></td>`, port, cell.X, cell.Y))
		}
	}
	filled := 0
	for _, slot := range slices.Compact(slices.Sorted(slices.Values(slots))) {
		add("gap", float64(slotWidth*(slot-filled)))
		add(fmt.Sprint("p", slot), slotWidth)
		filled = slot + 1
	}
	add("gap", size.X-float64(slotWidth*filled))
	between := map[picture.Flow]string{picture.Rightwards: "</tr><tr>"}[n.a.Flow]
	return `<<table border="0" cellspacing="0" cellpadding="0"><tr>` + strings.Join(cells, between) + `</tr></table>>`
}

// assemble moves what is in a box by an offset, and joins each leg to those outside it.
func (n *nester) assemble(box *picture.Box, offset r2.Vec) {
	r := n.interiors[box]
	moved := func(points []r2.Vec) []r2.Vec {
		return each.Of(points, func(p r2.Vec) r2.Vec { return r2.Add(p, offset) })
	}
	for edge, route := range r.routes {
		tail, _ := n.ends(edge)
		_, leaves := n.within(box, tail)
		switch outer := n.a.Routes[edge]; {
		case outer == nil:
			n.a.Routes[edge] = moved(route)
		case leaves:
			n.a.Routes[edge] = append(moved(route), outer[1:]...)
		default:
			n.a.Routes[edge] = append(outer, moved(route)[1:]...)
		}
	}
	for edge, spot := range r.spots {
		n.a.Spots[edge] = r2.Add(spot, offset)
	}
	if box != nil {
		c := n.a.newCluster(box, n.outline(box).Add(offset))
		c.Entries = each.Of(r.others, moved)
		n.a.Clusters = append(n.a.Clusters, c)
	}
	for _, m := range n.members(box) {
		if at := r2.Add(r.at[n.id(m)], offset); m.box == nil {
			n.a.At[m.node] = at
		} else {
			n.assemble(m.box, r2.Sub(at, n.interiors[m.box].bounds.Center()))
		}
	}
}

// outline returns a box's bounds. Regions that lie side by side are made equally long.
func (n *nester) outline(box *picture.Box) r2.Box {
	own := n.interiors[box].bounds
	size, at := turned(n.a.Flow, own.Size()), n.interiors[box.Parent].at
	for _, sibling := range n.members(box.Parent) {
		isBeside := turned(n.a.Flow, at[n.id(sibling)]).Y == turned(n.a.Flow, at[n.nameOf(box)]).Y
		if box.IsRegion && sibling.box != nil && isBeside {
			size.Y = max(size.Y, turned(n.a.Flow, n.interiors[sibling.box].bounds.Size()).Y)
		}
	}
	return canvas.Around(own.Center(), turned(n.a.Flow, size))
}
