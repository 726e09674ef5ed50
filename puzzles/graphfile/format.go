package graphfile

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/aut"
	"example.com/wend/puzzles/graphfile/internal/dotgraph"
	"example.com/wend/puzzles/graphfile/internal/gml"
	"example.com/wend/puzzles/graphfile/internal/jsongraph"
	"example.com/wend/puzzles/graphfile/internal/mermaid"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/graphfile/internal/plantuml"
	"example.com/wend/puzzles/graphfile/internal/scxml"
	"example.com/wend/puzzles/graphfile/internal/table"
	"example.com/wend/puzzles/graphfile/internal/xmlgraph"
)

// A Format is a way of writing a graph. The empty Format leaves it to the text to show which.
type Format string

// The formats that can be read.
const (
	DOT       Format = "dot"
	JSON      Format = "json" // as networkx, d3, cytoscape, vis.js or graphology writes it
	GraphML   Format = "graphml"
	GEXF      Format = "gexf"
	GML       Format = "gml"
	Aldebaran Format = "aut"
	Mermaid   Format = "mermaid"  // a flowchart or a state diagram
	PlantUML  Format = "plantuml" // a state diagram
	SCXML     Format = "scxml"
	Edges     Format = "edges" // a table with an edge in each row
	Adjacency Format = "adjacency"
	Matrix    Format = "matrix"
	Table     Format = "table" // whichever of the last three the cells suggest
)

// A reader reads one format.
type reader struct {
	format     Format
	read       func(text string, n *network.Network) error
	mostBytes  int64
	extensions string
	// recognises, if set, tells the format from the beginning of a text.
	recognises func(head string) bool
}

const (
	mostBytes = 1 << 30
	// comments may come before whatever begins a format.
	comments = `\A(\s|#.*\n|//.*\n|/\*(?s:.*?)\*/|<\?(?s:.*?)\?>|<!(?s:--.*?--|[^-].*?)>)*`
)

func begins(pattern string) func(string) bool {
	return func(head string) bool { return regexp.MustCompile(comments + pattern).MatchString(head) }
}

// readers is in the order in which a text is tested.
var readers = []reader{
	{Mermaid, mermaid.Read, 64 << 20, ".mmd .mermaid", mermaid.Is},
	{PlantUML, plantuml.Read, 16 << 20, ".puml .plantuml .pu .iuml", begins(`('.*\n\s*)*(?i:@start[a-z]+)`)},
	{SCXML, scxml.Read, 16 << 20, ".scxml", begins(`<(\w+:)?scxml\b`)},
	{DOT, dotgraph.Read, mostBytes, ".dot .gv", begins(`(?i:(strict\s+)?(digraph\b|graph\s*("[^"]*"|[^\s{\[]*)\s*\{))`)},
	{GML, gml.Read, mostBytes, ".gml", begins(`(\w+[ \t]+("[^"]*"|[\d.]+)\s+)*graph\s*\[`)},
	{GraphML, xmlgraph.ReadGraphML, mostBytes, ".graphml", begins(`<(\w+:)?graphml\b`)},
	{GEXF, xmlgraph.ReadGEXF, mostBytes, ".gexf", begins(`<(\w+:)?gexf\b`)},
	{Aldebaran, aut.Read, mostBytes, ".aut", begins(`des\s*\(`)},
	{JSON, readJSON, 256 << 20, ".json .cyjs", begins(`(\{\s*["}]|\[\s*[\[{])`)},
	{Edges, table.Edges.Read, mostBytes, ".edgelist .ncol", nil},
	{Adjacency, table.Adjacency.Read, mostBytes, ".adjlist", nil},
	{Matrix, table.Matrix.Read, mostBytes, "", nil},
	{Table, table.AnyShape.Read, mostBytes, ".csv .tsv .edges .mtx", nil},
}

// readJSON leaves rows of numbers to be told from a matrix as in any table.
func readJSON(text string, n *network.Network) error {
	if table.IsArray(text) {
		return table.AnyShape.Read(text, n)
	}
	return jsongraph.Read(text, n)
}

// Formats lists the formats.
func Formats() (formats []Format) {
	for _, r := range readers {
		formats = append(formats, r.format)
	}
	slices.Sort(formats)
	return formats
}

// A unsupportedFormat is a format that people bring and that cannot be read.
type unsupportedFormat struct {
	name, extensions string
	recognises       func(head string) bool
	advice           string
}

var unsupportedFormats = []unsupportedFormat{
	{"an XState machine", "", begins(`(import|const|export|let|var)\b(?s:.*)\b(createMachine|Machine)\s*[(<]`), "export it as a Mermaid state diagram"},
	{"an xlsx, xls or ods workbook", ".xlsx .xlsm .xls .ods", nil, "save the sheet as CSV"},
	{"a Pajek network", ".net .paj", begins(`(%.*\n\s*)*(?i:\*(vertices|network))`), "convert it to GraphML"},
	{"a DIMACS graph", ".col .gr", begins(`(c( .*)?\n\s*)*p (edge|sp|max|col|min) \d`), "convert it to GraphML"},
	{"in the Trivial Graph Format", ".tgf", nil, "export it as GraphML"},
	{"a JFLAP automaton", ".jff", begins(`(&#13;|\s)*<structure>`), "write it as DOT"},
	{"a draw.io drawing", ".drawio", begins(`<(mxfile|mxGraphModel)\b`), "write it as DOT or Mermaid"},
	{"a picture or a page", ".svg .png .pdf .jpg .html", begins(`<(svg|html)\b`), "give the graph that it was made from"},
	{"a script", ".py", begins(`((?s:.*)\n)?def (weighted_)?moves\(`), "to run it, save it under a name that ends in .star or .py"},
	{"YAML", ".yaml .yml", nil, "convert it to JSON"},
	{"XML that is not GraphML, GEXF or SCXML", "", begins(`<[\w:]+(>\s*<|\s+[\w:]+=)`), "convert it to one of those"},
}

func (s unsupportedFormat) refusal() error {
	return fmt.Errorf("this is %s, which wend does not read: %s", s.name, s.advice)
}

// FormatOf returns the format that a file's name implies, or "" if only its text can
// tell. It returns an error if the name is that of a known format which cannot be read.
func FormatOf(path string) (Format, error) {
	extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))
	for _, r := range readers {
		if slices.Contains(strings.Fields(r.extensions), extension) {
			return r.format, nil
		}
	}
	for _, s := range unsupportedFormats {
		if slices.Contains(strings.Fields(s.extensions), extension) {
			return "", s.refusal()
		}
	}
	return "", nil
}

// recognise returns the format that a text shows itself to be in. A table has no sign but that it is nothing else.
func recognise(text string) (Format, error) {
	const enough = 16 << 10
	head := text[:min(len(text), enough)]
	for _, r := range readers {
		if r.recognises != nil && r.recognises(head) {
			return r.format, nil
		}
	}
	for _, s := range unsupportedFormats {
		if s.recognises != nil && s.recognises(head) {
			return "", s.refusal()
		}
	}
	return Table, nil
}
