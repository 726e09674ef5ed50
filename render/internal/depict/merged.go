package depict

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
)

// addPartition tells the diagram by what its nodes stand for.
func (p *depiction) addPartition() {
	d, blocks := p.d, p.Partition.Blocks
	exit := func(e diagram.Edge) *puzzles.Exit { return &blocks[e.From].Exits[e.Index] }
	d.NodeChannels = append(d.NodeChannels, diagram.Channel[int]{Name: diagram.States, Whole: true, Of: func(node int) (float64, bool) {
		return float64(blocks[node].States), true
	}})
	d.EdgeChannels = diagram.Channels[diagram.Edge]{{Name: diagram.Moves, Whole: true, Of: func(e diagram.Edge) (float64, bool) {
		return float64(exit(e).Moves), true
	}}}
	d.Name, d.Label = nil, p.blockName
	d.About = func(node int) string { return p.blockName(node) + "\n" + strings.Join(p.contents(node), "\n") }
	d.EdgeAbout = func(e diagram.Edge) string {
		return fmt.Sprintf("%s\n%s to %s", strings.TrimSpace(english.Count(exit(e).Moves, "move")+" "+exit(e).Name()), p.blockName(e.From), p.blockName(e.To))
	}
	if p.View == puzzles.OutlineView {
		d.Level = func(node int) int { return p.Depth[node] / p.Partition.Span }
		d.Axis, d.Landmarks = "moves "+p.origin, p.outlineLandmarks()
		d.Legend = append(d.Legend, diagram.Key{Mark: diagram.TextMark, Text: "at its widest: " + english.Count(widest(p.Partition), p.Noun)})
		return
	}
	d.Text, d.NodeWordsMatter, d.EdgeWordsMatter = p.blockName, true, true
	d.Picture = func(int) picture.Picture { return picture.Picture{} }
	d.Note = func(node int) string {
		block := blocks[node]
		if len(block.Shares) < 2 || p.Coloring == nil || p.Coloring.Categories == nil {
			return english.Count(block.States, p.Noun)
		}
		return english.Count(block.States, p.Noun) + "\n" + english.Number(block.Shares[p.Coloring.Categories[node]]) + " of this colour"
	}
	if slices.ContainsFunc(blocks, func(l puzzles.Block) bool { return len(l.Shares) > 1 }) {
		d.Legend = append(d.Legend, diagram.Key{Mark: diagram.TextMark, Text: "a mixed group has the commonest colour among its " + p.Noun + "s"})
	}
	d.EdgeText = func(e diagram.Edge) string {
		if name := exit(e).Name(); name != "" && !p.hide.Moves {
			return name
		}
		return english.Number(exit(e).Moves)
	}
	d.Legend = append(d.Legend, diagram.Key{Mark: diagram.TextMark, Text: "larger groups have more " + p.Noun + "s, and thicker edges more moves"})
}

func (p *depiction) blockName(node int) string {
	if p.View == puzzles.GroupsView {
		return p.Partition.Blocks[node].Name
	}
	return fmt.Sprintf("part %d, after %s", node, english.Count(p.Depth[node], "move"))
}

func (p *depiction) contents(node int) []string {
	block := p.Partition.Blocks[node]
	lines := []string{english.Count(block.States, p.Noun) + ", such as " + english.OneLine(p.Label(node))}
	if block.Goals > 0 {
		lines = append(lines, english.Count(block.Goals, "goal"))
	}
	if block.DeadEnds > 0 {
		lines = append(lines, english.Count(block.DeadEnds, "dead end"))
	}
	return lines
}

func widest(m *puzzles.Partition) int {
	return slices.MaxFunc(m.Blocks, func(a, b puzzles.Block) int { return a.States - b.States }).States
}
