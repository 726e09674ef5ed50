package graphfile

import (
	"slices"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/mermaid"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/graphfile/internal/plantuml"
	"example.com/wend/puzzles/graphfile/internal/table"
)

// A block is a text between Markdown's fences.
type block struct {
	language string
	line     int // of its opening fence
	text     string
}

// blocksOf returns a text's fenced blocks, unless a fence may lie within a quoted string.
func blocksOf(text string) (blocks []block) {
	if !strings.Contains(text, "```") && !strings.Contains(text, "~~~") {
		return nil
	}
	fence, number, at, begin := "", 0, 0, 0
	for line := range strings.Lines(text) {
		number, at = number+1, at+len(line)
		line = strings.Trim(line, " \t\n,;") // a spreadsheet pads a row with separators
		switch {
		case fence != "" && strings.HasPrefix(line, fence):
			fence = ""
		case fence != "":
			blocks[len(blocks)-1].text = text[begin:at]
		case strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") && number == 1:
			if blocks == nil && strings.Count(text[:at], `"`)%2 == 1 {
				return nil
			}
			language := strings.TrimLeft(line, line[:1])
			fence, begin = line[:len(line)-len(language)], at
			blocks = append(blocks, block{language: strings.ToLower(strings.Trim(language, " {}")), line: number})
		}
	}
	return blocks
}

func (b block) holdsGraph() bool {
	if slices.Contains(strings.Fields("csv tsv dot graphviz gml graphml gexf"), b.language) {
		return true
	}
	switch format, _ := recognise(b.text); {
	case format == PlantUML, slices.Contains([]string{"plantuml", "puml"}, b.language):
		return plantuml.HasStates(b.text)
	case format == Mermaid:
		return mermaid.IsGraph(b.text)
	case format == JSON:
		return strings.Contains(b.text, `"nodes"`)
	default:
		return format != Table && format != ""
	}
}

// inPlace returns the block's text, on the lines that it has in its file.
func (b block) inPlace() string { return strings.Repeat("\n", b.line) + b.text }

// diagramsOf returns the graphs that have been pasted into Markdown, or else the whole text.
func diagramsOf(text string) []block {
	blocks := blocksOf(text)
	if graphs := slices.DeleteFunc(slices.Clone(blocks), func(b block) bool { return !b.holdsGraph() }); len(graphs) > 0 {
		return graphs
	} else if len(blocks) == 0 || table.IsDrawn(text) {
		return []block{{text: text}}
	}
	return blocks
}

// unfence returns the first of those, for a file that has no way to choose another.
func unfence(text string, n *network.Network) string {
	blocks := diagramsOf(text)
	if len(blocks) > 1 {
		n.Note("", "the file holds several fenced blocks, and only the one at line %d was read", blocks[0].line)
	}
	return blocks[0].inPlace()
}
