package stategraph

import "slices"

// A ranking lists a graph's routes from a start to a goal that repeat no node,
// in order of price. It is Yen's algorithm as Lawler divides it: each route not
// yet listed follows a listed one for a while, and then turns off it.
//
// Knowing the price from every node to a goal makes it fast. A turning waits
// under the price that it would have if nodes could be repeated, and is followed
// only when that is the least. The search that follows it then goes straight to
// a goal, unless the route so far is in the way.
type ranking struct {
	graph   *Digraph
	penalty func(node int) int
	toGoal  []price
	meter   *meter

	waiting, open queue[*prefix]
	made          int

	// trunk holds the route that was last turned off, by depth. A node is barred
	// to every route that begins with barredBy[node].
	trunk    []*prefix
	barredBy []*prefix
	// searchedFor[node] is the age of the last turning whose search took the node.
	searchedFor []int
}

// A prefix is the beginning of a route. The first has an arc that only names a start.
type prefix struct {
	before *prefix
	arc    Arc
	depth  int
	// spent is its price so far, and total the least that it can come to.
	spent, total price
	age          int
	// turning, in a finished route, is where it left the routes listed before.
	turning *prefix
}

// precedes breaks ties for the newer prefix, so that they are searched depth first and the queues stay small.
func (s *prefix) precedes(t *prefix) bool {
	order := s.total.compare(t.total)
	return order < 0 || order == 0 && s.age > t.age
}

// rankRoutes yields the graph's solutions that repeat no state, cheapest first
// and then in order of Penalty.
func rankRoutes[S comparable](g *Digraph, states []S, sp *Space[S], m *meter, yield func(Path[S]) bool) (err error) {
	r := &ranking{
		graph: g, penalty: noPenalty, meter: m,
		waiting: queue[*prefix]{before: (*prefix).precedes}, open: queue[*prefix]{before: (*prefix).precedes},
		barredBy: make([]*prefix, g.Len()), searchedFor: make([]int, g.Len()),
	}
	if sp.Penalty != nil {
		r.penalty = func(node int) int { return sp.Penalty(states[node]) }
	}
	if r.toGoal, err = g.pricesToGoal(r.penalty, m); err != nil {
		return err
	}
	for start := g.starts - 1; start >= 0; start-- {
		r.offer(&r.waiting, nil, Arc{To: start})
	}
	for r.waiting.len() > 0 && err == nil {
		s := r.waiting.pop()
		if s.turning == nil {
			err = r.follow(s)
			continue
		}
		if !yield(pathOf(s, states)) {
			break
		}
		r.offerTurnings(s)
	}
	return err
}

func noPenalty(int) int { return 0 }

// offer queues a prefix with one more arc, if that can lead to a goal.
func (r *ranking) offer(q *queue[*prefix], before *prefix, arc Arc) {
	spent, depth := price{sumOf(arc.Cost), r.penalty(arc.To)}, 0
	if before != nil {
		spent, depth = before.spent.plus(spent), before.depth+1
	}
	if total := spent.plus(r.toGoal[arc.To]); total.isFinite() {
		r.made++
		q.push(&prefix{before: before, arc: arc, depth: depth, spent: spent, total: total, age: r.made})
	}
}

// offerMoves offers the moves on from a prefix that follows the trunk to the given
// depth, apart from one move. The first move becomes the newest prefix.
func (r *ranking) offerMoves(q *queue[*prefix], s *prefix, depth, except int) {
	node, offsets := int32(s.arc.To), r.graph.out.offsets
	for i := offsets[node+1] - 1; i >= offsets[node]; i-- {
		if arc := r.graph.arc(node, i); arc.Move != except && !r.barred(arc.To, depth) {
			r.offer(q, s, arc)
		}
	}
}

// offerTurnings offers every way off the part of a finished route that is new.
func (r *ranking) offerTurnings(route *prefix) {
	r.adopt(route)
	for _, s := range r.trunk[route.turning.depth+1 : route.depth+1] {
		r.offerMoves(&r.waiting, s.before, s.depth-1, s.arc.Move)
	}
}

// adopt makes the trunk begin with a prefix. It changes only the part that differs.
func (r *ranking) adopt(s *prefix) {
	if s == nil || r.onTrunk(s) {
		return
	}
	shared := len(r.trunk)
	r.trunk = slices.Grow(r.trunk, max(0, s.depth+1-shared))[:s.depth+1]
	for ; s != nil && (s.depth >= shared || r.trunk[s.depth] != s); s = s.before {
		r.trunk[s.depth], r.barredBy[s.arc.To] = s, s
	}
}

func (r *ranking) onTrunk(s *prefix) bool { return s.depth < len(r.trunk) && r.trunk[s.depth] == s }

// barred reports whether a node is of no use to routes that follow the trunk to the given depth.
func (r *ranking) barred(node, depth int) bool {
	by := r.barredBy[node]
	return by != nil && by.depth <= depth && r.onTrunk(by)
}

// follow finds the best route that takes a turning, by A*, and puts it in the turning's place.
func (r *ranking) follow(turning *prefix) error {
	r.adopt(turning.before)
	var taken []int
	for r.open.items = append(r.open.items[:0], turning); r.open.len() > 0; {
		s := r.open.pop()
		node := s.arc.To
		if r.searchedFor[node] == turning.age || r.barred(node, turning.depth-1) {
			continue
		}
		prefixes := r.waiting.len() + r.open.len() + len(taken)
		if err := r.meter.hold(r.graph.Len(), 2*sizeOf[prefix]()*int64(prefixes)); err != nil {
			return err
		}
		if r.graph.goal[node] {
			s.turning = turning
			r.waiting.push(s)
			return nil
		}
		r.searchedFor[node], taken = turning.age, append(taken, node)
		r.offerMoves(&r.open, s, turning.depth-1, -1)
	}
	// The trunk cuts these nodes off from the goals, so later turnings off it need not search them again.
	for _, node := range taken {
		r.barredBy[node] = turning.before
	}
	return nil
}

func pathOf[S comparable](s *prefix, states []S) Path[S] {
	path := Path[S]{States: make([]S, s.depth+1), Cost: s.spent.cost.value}
	if s.depth > 0 {
		path.Moves = make([]int, s.depth)
	}
	for ; s.before != nil; s = s.before {
		path.States[s.depth], path.Moves[s.depth-1] = states[s.arc.To], s.arc.Move
	}
	path.States[0] = states[s.arc.To]
	return path
}
