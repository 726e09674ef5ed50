package view

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
)

// addMerger tells the diagram by what its nodes stand for.
func (p *depiction) addMerger() {
	d, lumps := p.d, p.Merger.Lumps
	exit := func(e diagram.Edge) *Exit { return &lumps[e.From].Exits[e.Index] }
	d.NodeChannels = append(d.NodeChannels, diagram.Channel[int]{Name: diagram.States, Whole: true, Of: func(node int) (float64, bool) {
		return float64(lumps[node].States), true
	}})
	d.EdgeChannels = diagram.Channels[diagram.Edge]{{Name: diagram.Moves, Whole: true, Of: func(e diagram.Edge) (float64, bool) {
		return float64(exit(e).Moves), true
	}}}
	d.Name, d.Label = nil, p.lumpName
	d.About = func(node int) string { return p.lumpName(node) + "\n" + strings.Join(p.contents(node), "\n") }
	d.EdgeAbout = func(e diagram.Edge) string {
		return fmt.Sprintf("%s\n%s to %s", strings.TrimSpace(english.Count(exit(e).Moves, "move")+" "+exit(e).Name()), p.lumpName(e.From), p.lumpName(e.To))
	}
	if p.Kind == Outline {
		d.Level = func(node int) int { return p.Depth[node] / p.Merger.Span }
		d.Axis, d.Landmarks = "moves "+p.origin, p.sights()
		d.Legend = append(d.Legend, diagram.Key{Mark: diagram.TextMark, Text: "at its widest: " + english.Count(p.Merger.widest(), p.Noun)})
		return
	}
	d.Text, d.NodeWordsMatter, d.EdgeWordsMatter = p.lumpName, true, true
	d.Picture = func(int) picture.Picture { return picture.Picture{} }
	d.Note = func(node int) string {
		lump := lumps[node]
		if len(lump.Shares) < 2 || p.Coloring == nil || p.Coloring.Categories == nil {
			return english.Count(lump.States, p.Noun)
		}
		return english.Count(lump.States, p.Noun) + "\n" + english.Number(lump.Shares[p.Coloring.Categories[node]]) + " of this colour"
	}
	if slices.ContainsFunc(lumps, func(l Lump) bool { return len(l.Shares) > 1 }) {
		d.Legend = append(d.Legend, diagram.Key{Mark: diagram.TextMark, Text: "a mixed group has the commonest colour among its " + p.Noun + "s"})
	}
	d.EdgeText = func(e diagram.Edge) string {
		if name := exit(e).Name(); name != "" {
			return name
		}
		return english.Number(exit(e).Moves)
	}
	d.Legend = append(d.Legend, diagram.Key{Mark: diagram.TextMark, Text: "larger groups have more " + p.Noun + "s, and thicker edges more moves"})
}

func (p *depiction) lumpName(node int) string {
	if p.Kind == Groups {
		return p.Merger.Lumps[node].Name
	}
	return fmt.Sprintf("part %d, after %s", node, english.Count(p.Depth[node], "move"))
}

func (p *depiction) contents(node int) []string {
	lump := p.Merger.Lumps[node]
	lines := []string{english.Count(lump.States, p.Noun) + ", such as " + english.OneLine(p.label(node))}
	if lump.Goals > 0 {
		lines = append(lines, english.Count(lump.Goals, "goal"))
	}
	if lump.DeadEnds > 0 {
		lines = append(lines, english.Count(lump.DeadEnds, "dead end"))
	}
	return lines
}

func (m *Merger) widest() int {
	return slices.MaxFunc(m.Lumps, func(a, b Lump) int { return a.States - b.States }).States
}
