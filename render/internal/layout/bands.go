package layout

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r2"
)

// A folding cuts the rows into bands, which lie side by side and run down and up by turns.
type folding struct {
	// period is the number of rows in a band, with the one in which it turns.
	period int
	// depths is shared by the bands, so that their rows line up.
	depths []float64
	// widths holds the least that each band can have, and gap is the room between two.
	widths []float64
	gap    float64
	// turn is the room beyond a band's end in which edges go round to the next.
	turn float64
}

func (s *Spacing) fold(bands int) folding {
	f := folding{period: 2 * ((s.Depth() + bands - 1) / bands)}
	f.depths, f.widths = make([]float64, f.period-1), make([]float64, (len(s.rows)+f.period-1)/f.period)
	for row, depth := range s.depths {
		if band, line, turns := f.find(row); turns {
			for _, v := range s.rows[row] {
				f.gap = max(f.gap, s.slots[v].left+s.slots[v].right)
			}
			f.turn = max(f.turn, min(2*laneGap*float64(len(s.rows[row])-1), 2*rowGap))
		} else {
			f.depths[line], f.widths[band] = max(f.depths[line], depth), max(f.widths[band], s.width(s.rows[row]))
		}
	}
	f.gap += rowGap + laneGap
	return f
}

// length returns the room that the bands take along their way, with their turns.
func (f folding) length() float64 {
	return floats.Sum(f.depths) + f.turn*float64(min(len(f.widths)-1, 2))
}

// find returns a row's band and its line in that, or that it lies in a turn.
func (f folding) find(row int) (band, line int, turns bool) {
	band, line = row/f.period, row%f.period
	if turns = line == f.period-1; band%2 == 1 && !turns {
		line = f.period - 2 - line
	}
	return band, line, turns
}

func (f folding) gaps() float64 { return f.gap * float64(len(f.widths)-1) }

// Least returns the smallest size that the drawing can have, folded into so many bands.
func (s *Spacing) Least(bands int) r2.Vec {
	f := s.fold(bands)
	return r2.Vec{X: floats.Sum(f.widths) + f.gaps(), Y: f.length()}
}

// Place sets the drawing out in bands, spread to suit a room no smaller than [Spacing.Least].
// It returns the nodes' places and, for each edge, a way that is clear.
func (s *Spacing) Place(bands int, room r2.Vec, straight []bool) (at []r2.Vec, ways [][]r2.Vec) {
	const mostSpread, mostAdded, airiness = 1.7, 60, 1.15
	f := s.fold(bands)
	s.tie(straight)
	slack := max((room.X-f.gaps())/floats.Sum(f.widths)/airiness, 1)
	s.align(func(row int) float64 { return max(slack*f.widths[row/f.period], s.width(s.rows[row])) })
	extents := s.extents(f)
	spread := min(max((room.X-f.gaps())/floats.Sum(f.widths), 1), mostSpread)
	// Wide rows need more room between them, or their edges run together.
	added := min(max(room.Y-f.length(), 0)/float64(max(len(f.depths)/2, 1)), mostAdded/4+spread*slices.Max(f.widths)/12, 2*mostAdded)
	tops := make([]float64, len(f.depths)+1)
	for line := range f.depths {
		f.depths[line] += added * float64(line%2)
		tops[line+1] = tops[line] + f.depths[line]
	}
	// point returns a place in a row, a part of the way through its depth.
	point := func(row int, x, part float64) r2.Vec {
		band, line, _ := f.find(row)
		across := x - extents[band].left
		if band%2 == 1 {
			across, part = extents[band].right-x, 1-part
		}
		return r2.Vec{X: float64(band)*f.gap + spread*(floats.Sum(f.widths[:band])+across), Y: tops[line] + part*f.depths[line]}
	}
	for node, rank := range s.rank[:s.nodes] {
		at = append(at, point(2*rank, s.slots[node].x, 0.5))
	}
	ways = make([][]r2.Vec, len(s.edges))
	for i, way := range s.ways {
		for k, v := range way {
			row, x := 2*s.rank[way[0]]+k, s.slots[v].x
			_, _, turns := f.find(row)
			switch {
			case k == 0 || k == len(way)-1:
			case k%2 == 0:
				ways[i] = append(ways[i], point(row, x, 0), point(row, x, 1))
			case turns:
				from, to := point(row-1, s.slots[way[k-1]].x, 1), point(row+1, s.slots[way[k+1]].x, 0)
				// The farther an edge has to go, the wider it swings.
				beyond := r2.Vec{Y: math.Copysign(f.turn*min(0.3+(to.X-from.X)/room.X, 1), from.Y-tops[len(f.depths)]/2)}
				ways[i] = append(ways[i], r2.Add(from, beyond), r2.Add(to, beyond))
			default:
				ways[i] = append(ways[i], point(row, s.leaning(way[k-1], v), 0.12), point(row, x, 0.5), point(row, s.leaning(way[k+1], v), 0.88))
			}
		}
		if way != nil && way[0] != s.edges[i].From {
			slices.Reverse(ways[i])
		}
	}
	return at, ways
}

// extents returns how far each band reaches once it is aligned, and makes that its width.
func (s *Spacing) extents(f folding) []extent {
	extents := slices.Repeat([]extent{{math.Inf(1), math.Inf(-1)}}, len(f.widths))
	for row, slots := range s.rows {
		if band, _, turns := f.find(row); !turns && len(slots) > 0 {
			first, last, e := s.slots[slots[0]], s.slots[slots[len(slots)-1]], &extents[band]
			*e = extent{min(e.left, first.x-first.left), max(e.right, last.x+last.right)}
			f.widths[band] = e.right - e.left
		}
	}
	return extents
}

// leaning returns the place within one slot's breadth that is nearest to another.
func (s *Spacing) leaning(v, towards int32) float64 {
	own := s.slots[v]
	return min(max(s.slots[towards].x, own.x-own.left), own.x+own.left)
}
