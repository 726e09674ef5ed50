package layout

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
)

// Sizes says how much room the parts of a graph take.
type Sizes struct {
	// Cards is by node, and Labels by edge. That of a loop includes the loop.
	Cards, Labels []r2.Vec
}

// Reaches returns the sizes of the cards with some room for their loops, on whichever side those may lie.
func (s Sizes) Reaches(edges []Edge) []r2.Vec {
	reaches := slices.Clone(s.Cards)
	for i, e := range edges {
		if label := s.Labels[i]; e.From == e.To && label.X > 0 {
			reaches[e.From] = r2.Vec{X: max(reaches[e.From].X, 0.8*label.X), Y: reaches[e.From].Y + label.Y + rowGap}
		}
	}
	return reaches
}

// A Spacing is a [Layering] with sizes, which reads downwards. Between each two
// rows of cards it has a row of its own, in which each edge has a slot for its label.
type Spacing struct {
	*Layering
	rows   [][]int32
	depths []float64 // by row
	slots  []slot    // by vertex
	ways   [][]int32 // by edge, as chains with the slots between
}

type slot struct {
	// left and right are how far it reaches from its middle, with the gap that it needs.
	left, right float64
	x           float64
	ties        []tie
}

// A tie pulls a slot into line with another.
type tie struct {
	to     int32
	weight float64
}

// The least room between cards in a row, between lanes, and for an edge between rows.
const cardGap, laneGap, rowGap = 12, 7, 26

// Spaced gives the layering sizes.
func (l *Layering) Spaced(sizes Sizes) *Spacing {
	s := &Spacing{Layering: l, rows: make([][]int32, 2*len(l.rows)-1), slots: make([]slot, len(l.rank)), ways: make([][]int32, len(l.edges))}
	s.depths = make([]float64, len(s.rows))
	for rank, row := range l.rows {
		s.rows[2*rank] = row
		for _, v := range row {
			half := laneGap / 2.0
			if int(v) < l.nodes {
				half, s.depths[2*rank] = (sizes.Cards[v].X+cardGap)/2, max(s.depths[2*rank], sizes.Cards[v].Y)
			}
			s.slots[v] = slot{left: half, right: half}
		}
	}
	for i, chain := range l.chains {
		for k, v := range chain {
			if k > 0 {
				row, between := 2*l.rank[v]-1, int32(len(s.slots))
				s.rows[row], s.ways[i], s.slots = append(s.rows[row], between), append(s.ways[i], between), append(s.slots, slot{left: 1.5, right: 1.5})
			}
			s.ways[i] = append(s.ways[i], v)
		}
	}
	s.makeRoomForLabels(sizes)
	for row := 1; row < len(s.rows); row += 2 {
		s.depths[row] += rowGap + min(2*math.Sqrt(float64(len(s.rows[row]))), 20)
	}
	return s
}

// makeRoomForLabels puts each label between the rows where it adds least, the short edges choosing first.
func (s *Spacing) makeRoomForLabels(sizes Sizes) {
	order, widths := make([]int, len(s.edges)), make([]float64, len(s.rows))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(s.ways[a]) - len(s.ways[b]) })
	for _, i := range order {
		e, way, label := s.edges[i], s.ways[i], sizes.Labels[i]
		first := 2 * min(s.rank[e.From], s.rank[e.To])
		switch {
		case e.From == e.To:
			s.slots[e.From].right = max(s.slots[e.From].right, (sizes.Cards[e.From].X+cardGap)/2+label.X)
			s.depths[first] = max(s.depths[first], label.Y)
		case way == nil:
			left := e.From
			if slices.Index(s.rows[first], e.To) < slices.Index(s.rows[first], e.From) {
				left = e.To
			}
			s.slots[left].right = max(s.slots[left].right, sizes.Cards[left].X/2+label.X+rowGap)
		case label != r2.Vec{}:
			best, least := 1, math.Inf(1)
			for k := 1; k < len(way); k += 2 {
				if cost := widths[first+k]/4 + max(label.Y-s.depths[first+k], 0) + math.Abs(float64(k-len(way)/2)); cost < least {
					best, least = k, cost
				}
			}
			s.slots[way[best]].left, s.slots[way[best]].right = label.X/2+3, label.X/2+3
			widths[first+best], s.depths[first+best] = widths[first+best]+label.X, max(s.depths[first+best], label.Y)
		}
	}
}

// tie joins the slots along each edge. A long edge gives way, so that a chain of short ones stays in line.
func (s *Spacing) tie(straight []bool) {
	for i, way := range s.ways {
		weight := 4 / float64((len(way)-1)*(len(way)-1))
		if straight[i] {
			weight = 12
		}
		for k := 1; k < len(way); k++ {
			a, b := &s.slots[way[k-1]], &s.slots[way[k]]
			a.ties, b.ties = append(a.ties, tie{way[k], weight}), append(b.ties, tie{way[k-1], weight})
		}
	}
}

func (s *Spacing) width(row []int32) (width float64) {
	for _, v := range row {
		width += s.slots[v].left + s.slots[v].right
	}
	return width
}

// align gives the slots places across their rows' widths, as nearly in line with their ties as
// their order allows. A short tie pulls hardest, so that what is nearly straight becomes so.
func (s *Spacing) align(width func(row int) float64) {
	const sweeps = 60
	wishes, weights := make([]float64, len(s.slots)), make([]float64, len(s.slots))
	for sweep := range sweeps {
		slack := 400 * math.Pow(0.9, float64(sweep))
		for k := range s.rows {
			if sweep%2 == 1 {
				k = len(s.rows) - 1 - k
			}
			for _, v := range s.rows[k] {
				weights[v], wishes[v] = 1e-6, 1e-6*s.slots[v].x
				for _, t := range s.slots[v].ties {
					pull := t.weight / (slack + math.Abs(s.slots[t.to].x-s.slots[v].x))
					weights[v], wishes[v] = weights[v]+pull, wishes[v]+pull*s.slots[t.to].x
				}
				wishes[v] /= weights[v]
			}
			if k%2 == 1 { // between the cards, edges may come in any order
				slices.SortStableFunc(s.rows[k], func(a, b int32) int { return cmp.Compare(s.midway(a), s.midway(b)) })
				for _, v := range s.rows[k] {
					wishes[v] = s.midway(v)
				}
			}
			s.settle(s.rows[k], wishes, weights, width(k))
		}
	}
}

func (s *Spacing) midway(v int32) float64 {
	ties := s.slots[v].ties
	return (s.slots[ties[0].to].x + s.slots[ties[1].to].x) / 2
}

// settle puts a row's slots as near their wishes as they can be without
// overlapping, by pooling adjacent violators. The width is centred on 0.
func (s *Spacing) settle(row []int32, wishes, weights []float64, width float64) {
	type pool struct {
		first         int
		shift, weight float64
	}
	pools, packed := make([]pool, 0, len(row)), 0.0
	for i, v := range row {
		s.slots[v].x = packed + s.slots[v].left
		packed = s.slots[v].x + s.slots[v].right
		p := pool{i, wishes[v] - s.slots[v].x, weights[v]}
		for ; len(pools) > 0 && pools[len(pools)-1].shift > p.shift; pools = pools[:len(pools)-1] {
			last := pools[len(pools)-1]
			p = pool{last.first, (last.shift*last.weight + p.shift*p.weight) / (last.weight + p.weight), last.weight + p.weight}
		}
		pools = append(pools, p)
	}
	for _, p := range slices.Backward(pools) {
		for _, v := range row[p.first:] {
			s.slots[v].x += min(max(p.shift, -width/2), width/2-packed)
		}
		row = row[:p.first]
	}
}
