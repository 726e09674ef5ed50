package graphfile

import (
	"slices"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/network"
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
	format, _ := recognise(b.text)
	return format != Table && format != "" && (format != Mermaid || strings.Contains(b.text, "--")) && (format != JSON || strings.Contains(b.text, `"nodes"`))
}

// unfence returns the graph that has been pasted into Markdown, on the lines
// that it had there, or else the whole text.
func unfence(text string, n *network.Network) string {
	blocks := blocksOf(text)
	if graphs := slices.DeleteFunc(slices.Clone(blocks), func(b block) bool { return !b.holdsGraph() }); len(graphs) > 0 {
		blocks = graphs
	} else if len(blocks) == 0 || table.IsDrawn(text) {
		return text
	}
	if len(blocks) > 1 {
		n.Note("", "the file holds several fenced blocks, and only the one at line %d was read", blocks[0].line)
	}
	return strings.Repeat("\n", blocks[0].line) + blocks[0].text
}
