package export

import (
	"bufio"
	"context"
	"fmt"
	"slices"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

type fieldType struct{ owner, name, kind string }

// fieldTypes declares the fields that any graph may have, with their types in GraphML.
var fieldTypes = []fieldType{
	{"node", "label", "string"}, {"node", "name", "string"}, {"node", "distance", "int"}, {"node", "to_goal", "int"},
	{"node", "start", "boolean"}, {"node", "goal", "boolean"}, {"node", "solution", "boolean"}, {"node", "dead_end", "boolean"},
	{"node", "x", "double"}, {"node", "y", "double"}, {"node", "value", "double"},
	{"node", "frontier", "boolean"}, {"node", "repeated", "boolean"}, {"node", "cut", "boolean"}, {"edge", "cut", "boolean"},
	{"edge", "move", "string"}, {"edge", "cost", "double"}, {"edge", "solution", "boolean"},
	{"edge", "odds", "double"}, {"edge", "best", "boolean"}, {"edge", "two_way", "boolean"},
	{"node", "highlighted", "boolean"}, {"edge", "moves", "int"},
}

// WriteGraphML writes GraphML.
func (g *Graph) WriteGraphML(ctx context.Context, w *bufio.Writer) error {
	fmt.Fprint(w, `<?xml version="1.0" encoding="UTF-8"?>`+"\n"+`<graphml xmlns="http://graphml.graphdrawing.org/xmlns">`+"\n")
	declare := func(t fieldType) {
		fmt.Fprintf(w, `  <key id="%[1]s_%[2]s" for="%[1]s" attr.name="%[2]s" attr.type="%[3]s"/>`+"\n", t.owner, t.name, t.kind)
	}
	for _, t := range fieldTypes {
		declare(t)
	}
	for _, c := range g.d.NodeChannels {
		if !c.Unlisted && !slices.ContainsFunc(fieldTypes, func(t fieldType) bool { return t.name == c.Name }) {
			declare(fieldType{"node", c.Name, typeOf(c)})
		}
	}
	fmt.Fprintf(w, "  <graph edgedefault=%q>\n    <desc>%s</desc>\n", direction(!g.d.Directed), canvas.EscapeXML(g.d.Title))
	element := func(owner, attributes string, fields []field) error {
		fmt.Fprintf(w, "    <%s %s>", owner, attributes)
		for _, f := range fields {
			fmt.Fprintf(w, `<data key="%s_%s">%s</data>`, owner, f.name, canvas.EscapeXML(fmt.Sprint(f.value)))
		}
		_, err := fmt.Fprintf(w, "</%s>\n", owner)
		return err
	}
	err := each(ctx, len(g.d.Nodes), func(node int) error {
		return element("node", fmt.Sprintf(`id="%d"`, node), g.nodeFields(node))
	})
	if err != nil {
		return err
	}
	defer fmt.Fprint(w, "  </graph>\n</graphml>\n")
	return g.eachArc(ctx, func(from, to int, fields []field) error {
		return element("edge", fmt.Sprintf(`source="%d" target="%d"`, from, to), fields)
	})
}

func typeOf(c diagram.Channel[int]) string {
	switch {
	case c.Names != nil:
		return "string"
	case c.Whole:
		return "int"
	}
	return "double"
}
