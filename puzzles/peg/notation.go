package peg

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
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
	var text []byte
	for i, h := range g.holes {
		if i > 0 && h.row != g.holes[i-1].row {
			text = append(text, '/')
		}
		if text = append(text, '.'); p.has(h.bit) {
			text[len(text)-1] = 'x'
		}
	}
	return string(text)
}

func (g *game[P]) status(p P) string {
	return fmt.Sprintf("%s removed, %d left", english.Count(g.start.count()-p.count(), "peg"), p.count())
}

func (g *game[P]) parse(label string) (P, error) {
	marks := strings.ToLower(strings.ReplaceAll(label, "/", ""))
	p := g.none
	if len(marks) != len(g.holes) || strings.Trim(marks, "x.") != "" {
		return p, fmt.Errorf("position %s needs an x or a dot for each of the %d holes, as in %s",
			english.Excerpt(label), len(g.holes), g.label(g.start))
	}
	for i, h := range g.holes {
		if marks[i] == 'x' {
			p = p.toggle(h.bit)
		}
	}
	return p, nil
}

func (g *game[P]) moveName(m stategraph.Move[P]) string {
	var numbers []string
	for _, i := range g.route(m.From, m.To) {
		numbers = append(numbers, strconv.Itoa(i+1))
	}
	return strings.Join(numbers, "→")
}

var typedJump = regexp.MustCompile(`^(\d{1,5})[-> →,]+(\d{1,5})\b`)

func (g *game[P]) illegal(p P, typed string) string {
	m := typedJump.FindStringSubmatch(typed)
	if m == nil {
		return ""
	}
	from, _ := strconv.Atoi(m[1])
	to, _ := strconv.Atoi(m[2])
	if min(from, to) < 1 || max(from, to) > len(g.holes) {
		return fmt.Sprintf("the holes are 1 to %d", len(g.holes))
	}
	jumps := g.holes[from-1].jumps
	switch i := slices.IndexFunc(jumps, func(j jump) bool { return j.to == to-1 }); {
	case i < 0:
		return fmt.Sprintf("holes %d and %d are not two apart in a line", from, to)
	case !p.has(g.holes[from-1].bit):
		return fmt.Sprintf("hole %d has no peg", from)
	case !p.has(g.holes[jumps[i].over].bit):
		return fmt.Sprintf("hole %d has no peg to jump over", jumps[i].over+1)
	case p.has(g.holes[to-1].bit):
		return fmt.Sprintf("hole %d is not empty", to)
	}
	return ""
}
