package peg

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/stategraph"
)

func (g *game[P]) title() string {
	title := "Peg solitaire on the " + g.name
	if g.start.count() == len(g.holes)-1 {
		title += fmt.Sprintf(", hole %d empty", 1+slices.IndexFunc(g.holes, func(h hole) bool { return !g.start.has(h.bit) }))
	}
	if g.finish != anywhere {
		title += fmt.Sprintf(", to finish in hole %d", g.finish+1)
	}
	return title
}

func (g *game[P]) label(p P) string {
	return g.write(func(i int) bool { return p.has(g.holes[i].bit) })
}

func (b *Board) write(hasPeg func(hole int) bool) string {
	var text []byte
	for i, h := range b.holes {
		if i > 0 && h.row != b.holes[i-1].row {
			text = append(text, '/')
		}
		text = append(text, '.')
		if hasPeg(i) {
			text[len(text)-1] = 'x'
		}
	}
	return string(text)
}

func (g *game[P]) status(p P) string {
	return fmt.Sprintf("%s removed, %d left", english.Count(g.start.count()-p.count(), "peg"), p.count())
}

// at returns the board with the holes empty that a position's label shows so.
func (b *Board) at(label string) (*Board, error) {
	marks := strings.ToLower(strings.ReplaceAll(label, "/", ""))
	if len(marks) != len(b.holes) || strings.Trim(marks, "x.") != "" {
		return nil, fmt.Errorf("position %s needs an x or a dot for each of the %d holes, as in %s",
			english.Excerpt(label), len(b.holes), b.write(func(i int) bool { return !slices.Contains(b.empty, i) }))
	}
	set := *b
	set.empty = nil
	for i := range b.holes {
		if marks[i] == '.' {
			set.empty = append(set.empty, i)
		}
	}
	return &set, nil
}

func (g *game[P]) parse(label string) (P, error) {
	b, err := g.at(label)
	if err != nil {
		return g.none, err
	}
	return newGame(Options{Board: b}, g.none).start, nil
}

func (g *game[P]) moveName(m stategraph.Transition[P]) string {
	var numbers []string
	for _, i := range g.route(m.From, m.To) {
		numbers = append(numbers, strconv.Itoa(i+1))
	}
	return strings.Join(numbers, "→")
}

var typedJump = lazy.Regexp(`^(\d{1,5})[-> →,]+(\d{1,5})\b`)

func (g *game[P]) illegal(p P, typed string) error {
	m := typedJump().FindStringSubmatch(typed)
	if m == nil {
		return nil
	}
	from, _ := strconv.Atoi(m[1])
	to, _ := strconv.Atoi(m[2])
	if min(from, to) < 1 || max(from, to) > len(g.holes) {
		return fmt.Errorf("the holes are 1 to %d", len(g.holes))
	}
	jumps := g.holes[from-1].jumps
	switch i := slices.IndexFunc(jumps, func(j jump) bool { return j.to == to-1 }); {
	case i < 0:
		return fmt.Errorf("holes %d and %d are not two apart in a line", from, to)
	case !p.has(g.holes[from-1].bit):
		return fmt.Errorf("hole %d has no peg", from)
	case !p.has(g.holes[jumps[i].over].bit):
		return fmt.Errorf("hole %d has no peg to jump over", jumps[i].over+1)
	case p.has(g.holes[to-1].bit):
		return fmt.Errorf("hole %d is not empty", to)
	}
	return nil
}
