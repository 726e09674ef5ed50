package peg

import "slices"

// A chain is one peg's run of jumps: where the peg stands, and the position it leaves.
type chain[P any] struct {
	at       int
	position P
	before   int // the index of the chain that is one jump shorter, or -1
}

// runs returns the distinct chains from p, after one of no jumps for each peg.
func (g *game[P]) runs(p P, legal func(P, jump) bool) (chains []chain[P], pegs int) {
	for i, h := range g.holes {
		if p.has(h.bit) {
			chains = append(chains, chain[P]{i, p, -1})
		}
	}
	pegs = len(chains)
	for i := 0; i < len(chains); i++ {
		for _, j := range g.holes[chains[i].at].jumps {
			if !legal(chains[i].position, j) {
				continue
			}
			longer := chain[P]{j.to, g.play(chains[i].position, j), i}
			if !slices.ContainsFunc(chains[pegs:], func(c chain[P]) bool { return c.at == longer.at && c.position == longer.position }) {
				chains = append(chains, longer)
			}
		}
	}
	return chains, pegs
}

// chains appends the positions that one peg can bring about.
func (g *game[P]) chains(dst []P, p P) []P { return g.appendRuns(dst, p, g.can) }

// unchain appends the positions from which one peg brings about p: it jumps
// backwards over empty holes, and fills them.
func (g *game[P]) unchain(dst []P, p P) []P {
	return g.appendRuns(dst, p, func(p P, j jump) bool { return !p.has(g.holes[j.over].bit) && !p.has(g.holes[j.to].bit) })
}

func (g *game[P]) appendRuns(dst []P, p P, legal func(P, jump) bool) []P {
	chains, pegs := g.runs(p, legal)
	first := len(dst)
	for _, c := range chains[pegs:] {
		if !slices.Contains(dst[first:], c.position) {
			dst = append(dst, c.position)
		}
	}
	return dst
}

// route returns the holes that the moving peg stands in, from one position to the next.
func (g *game[P]) route(from, to P) []int {
	for _, h := range g.holes {
		for _, j := range h.jumps {
			if g.can(from, j) && g.play(from, j) == to {
				return []int{j.from, j.to}
			}
		}
	}
	chains, _ := g.runs(from, g.can)
	var holes []int
	for i := slices.IndexFunc(chains, func(c chain[P]) bool { return c.position == to }); i >= 0; i = chains[i].before {
		holes = append(holes, chains[i].at)
	}
	slices.Reverse(holes)
	return holes
}
