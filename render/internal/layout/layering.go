package layout

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// A Layering is a small graph in rows, in an order that lets few edges cross, as
// in Sugiyama's method. It holds no sizes, so one serves for many drawings.
//
// Its vertices are the nodes, and then a lane for each row that an edge passes.
type Layering struct {
	// Crossings counts the edges that cross, and the vertices that an edge within a row must pass.
	Crossings int

	nodes  int
	edges  []Edge
	chains [][]int32 // by edge, its vertices from the top down; nil unless it changes row
	rows   [][]int32

	// These are by vertex.
	rank, place      []int
	up, down, beside [][]int32
}

// NewLayering orders the rows that the ranks give.
func NewLayering(ranks []int, edges []Edge) *Layering {
	const work, mostStarts = 2500, 12
	l := &Layering{nodes: len(ranks), edges: edges, rank: closedUp(ranks), chains: make([][]int32, len(edges))}
	l.addLanes()
	var best [][]int32
	random := rand.New(rand.NewPCG(1, 0))
	for start := range min(1+work/len(l.rank), mostStarts) {
		l.deal(start, random)
		for sweep, stale := 0, 0; stale < 4; sweep, stale = sweep+1, stale+1 {
			if crossings := l.crossings(); best == nil || crossings < l.Crossings {
				best, l.Crossings, stale = cloned(l.rows), crossings, 0
			}
			if l.Crossings == 0 {
				return l
			}
			l.sweep(sweep%2 == 0)
		}
	}
	l.rows = best
	return l
}

func cloned(rows [][]int32) (clone [][]int32) {
	for _, row := range rows {
		clone = append(clone, slices.Clone(row))
	}
	return clone
}

func (l *Layering) addLanes() {
	for i, e := range l.edges {
		if l.rank[e.From] > l.rank[e.To] {
			e.From, e.To = e.To, e.From
		}
		if l.rank[e.From] == l.rank[e.To] {
			continue
		}
		chain := []int32{e.From}
		for rank := l.rank[e.From] + 1; rank < l.rank[e.To]; rank++ {
			chain, l.rank = append(chain, int32(len(l.rank))), append(l.rank, rank)
		}
		l.chains[i] = append(chain, e.To)
	}
	n := len(l.rank)
	l.place, l.up, l.down, l.beside = make([]int, n), make([][]int32, n), make([][]int32, n), make([][]int32, n)
	for i, e := range l.edges {
		chain := l.chains[i]
		for k := 1; k < len(chain); k++ {
			l.down[chain[k-1]], l.up[chain[k]] = append(l.down[chain[k-1]], chain[k]), append(l.up[chain[k]], chain[k-1])
		}
		if chain == nil && e.From != e.To {
			l.beside[e.From], l.beside[e.To] = append(l.beside[e.From], e.To), append(l.beside[e.To], e.From)
		}
	}
}

// deal fills the rows depth first, which leaves a tree in its own order with no crossing.
// Every start but the first takes the branches at random.
func (l *Layering) deal(start int, random *rand.Rand) {
	l.rows = make([][]int32, slices.Max(l.rank)+1)
	seen := make([]bool, len(l.rank))
	var visit func(v int32)
	visit = func(v int32) {
		if seen[v] {
			return
		}
		row := &l.rows[l.rank[v]]
		seen[v], l.place[v], *row = true, len(*row), append(*row, v)
		next := slices.Concat(l.down[v], l.up[v], l.beside[v])
		if start > 0 {
			random.Shuffle(len(next), func(i, j int) { next[i], next[j] = next[j], next[i] })
		}
		for _, w := range next {
			visit(w)
		}
	}
	for v := range l.nodes {
		visit(int32((v + start*7) % l.nodes))
	}
}

// sweep sorts each row by its neighbours in the last, and then swaps what still gains by it.
func (l *Layering) sweep(downwards bool) {
	rows, last := slices.All(l.rows), l.up
	if !downwards {
		rows, last = slices.Backward(l.rows), l.down
	}
	keys := make([]float64, len(l.rank))
	for _, row := range rows {
		key := 0.0 // a vertex with nothing to go by stays after the one that it follows
		for _, v := range row {
			if len(last[v]) > 0 {
				key = 0
			}
			for _, w := range last[v] {
				key += float64(l.place[w]) / float64(len(last[v]))
			}
			keys[v] = key
		}
		slices.SortStableFunc(row, func(a, b int32) int { return cmp.Compare(keys[a], keys[b]) })
		for i, v := range row {
			l.place[v] = i
		}
	}
	for round := range 8 {
		if !l.transpose(round < 2 && !downwards) {
			break
		}
	}
}

// transpose swaps neighbours wherever that saves a crossing or, if restless, costs none.
func (l *Layering) transpose(restless bool) (swapped bool) {
	for _, row := range l.rows {
		for i := 1; i < len(row); i++ {
			v, w := row[i-1], row[i]
			now, then := l.tangles(v, w), l.tangles(w, v)
			if then < now || restless && then == now && now > 0 {
				row[i-1], row[i], l.place[w], l.place[v], swapped = w, v, i-1, i, true
			}
		}
	}
	return swapped
}

// tangles counts the crossings between the edges of two vertices of a row, if v is on the left.
func (l *Layering) tangles(v, w int32) (count int) {
	for _, ends := range [2][][]int32{l.up, l.down} {
		for _, a := range ends[v] {
			for _, b := range ends[w] {
				if l.place[a] > l.place[b] {
					count++
				}
			}
		}
	}
	for _, a := range l.beside[v] {
		if l.place[a] > max(l.place[v], l.place[w]) {
			count++
		}
	}
	for _, b := range l.beside[w] {
		if l.place[b] < min(l.place[v], l.place[w]) {
			count++
		}
	}
	return count
}

func (l *Layering) crossings() (count int) {
	passed := 0
	for rank, row := range l.rows {
		ended := make([]int, len(l.rows[min(rank+1, len(l.rows)-1)])) // the edges so far, by their place in the next row
		for _, v := range row {
			for _, w := range l.down[v] {
				for _, edges := range ended[l.place[w]+1:] {
					count += edges
				}
			}
			for _, w := range l.down[v] {
				ended[l.place[w]]++
			}
			for _, w := range l.beside[v] {
				passed += max(l.place[w]-l.place[v]-1, 0)
			}
		}
	}
	return count + passed
}
