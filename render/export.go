package render

import (
	"bufio"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/wend/render/internal/canvas"
)

// A field is a named string, int, float64 or bool in an exported record.
type field struct {
	name  string
	value any
}

// fieldTypes declares every field, with its type in GraphML.
var fieldTypes = []struct{ owner, name, kind string }{
	{"node", "label", "string"}, {"node", "name", "string"}, {"node", "distance", "int"}, {"node", "to_goal", "int"},
	{"node", "start", "boolean"}, {"node", "goal", "boolean"}, {"node", "solution", "boolean"}, {"node", "dead_end", "boolean"},
	{"node", "x", "double"}, {"node", "y", "double"}, {"node", "value", "double"},
	{"edge", "move", "string"}, {"edge", "cost", "double"}, {"edge", "solution", "boolean"},
	{"edge", "odds", "double"}, {"edge", "best", "boolean"}, {"edge", "two_way", "boolean"},
}

// positions returns the layout if one was asked for, and otherwise nil.
func (s *Scene) positions(ctx context.Context) (*arrangement, error) {
	if s.options.Layout == "" {
		return nil, nil
	}
	return s.arrange(ctx, Pictures)
}

func (s *Scene) nodeFields(node int, a *arrangement) []field {
	fields := []field{{"label", s.label(node)}}
	if name := s.name(node); name != "" {
		fields = append(fields, field{"name", name})
	}
	if depth := s.depth(node); depth >= 0 {
		fields = append(fields, field{"distance", depth})
	}
	if s.graph.ToGoal != nil && s.graph.ToGoal[node] >= 0 {
		fields = append(fields, field{"to_goal", s.graph.ToGoal[node]})
	}
	if s.graph.Values != nil {
		fields = append(fields, field{"value", s.graph.Values[node]})
	}
	for _, name := range s.exportedRoles(node) {
		fields = append(fields, field{name, true})
	}
	if a != nil {
		round := func(x float64) float64 { return math.Round(x*1000)/1000 + 0 }
		fields = append(fields, field{"x", round(a.at[node].X)}, field{"y", round(a.at[node].Y)})
	}
	return fields
}

func (s *Scene) linkFields(l link) (fields []field) {
	if name := s.graph.MoveName(l.Arc); name != "" {
		fields = append(fields, field{"move", name})
	}
	if s.graph.HasCosts {
		fields = append(fields, field{"cost", l.Cost})
	}
	if odds := s.graph.Odds(l.Arc); odds > 0 {
		fields = append(fields, field{"odds", odds})
	}
	for _, name := range l.role.names() {
		fields = append(fields, field{name, true})
	}
	if l.twoWay {
		fields = append(fields, field{"two_way", true})
	}
	return fields
}

// eachArc calls write for each edge, and for both ways of a two-way edge, since networkx has no graph that mixes the kinds.
func (s *Scene) eachArc(ctx context.Context, write func(from, to int, fields []field) error) error {
	return each(ctx, len(s.links), func(i int) error {
		l := s.links[i]
		if err := write(l.From, l.To, s.linkFields(l)); err != nil || !l.twoWay {
			return err
		}
		l.role = 0
		return write(l.To, l.From, s.linkFields(l))
	})
}

func formatCost(cost float64) string { return strconv.FormatFloat(cost, 'f', -1, 64) }

// hasParallels reports whether two edges join the same nodes the same way.
func (s *Scene) hasParallels() bool {
	last := make([]int, s.graph.Len()) // one more than the latest node seen to lead here
	for arc := range s.graph.Graph.Links() {
		if last[arc.To] == arc.From+1 {
			return true
		}
		last[arc.To] = arc.From + 1
	}
	return false
}

// each calls write for each of n records, until it or the context fails.
func each(ctx context.Context, n int, write func(i int) error) error {
	for i := range n {
		if i%pollInterval == 0 && ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if err := write(i); err != nil {
			return err
		}
	}
	return nil
}

func (s *Scene) writeJSON(ctx context.Context, w *bufio.Writer) error {
	a, err := s.positions(ctx)
	if err != nil {
		return err
	}
	record := func(i int, fields ...field) error {
		text := []byte(",\n    {")[1-min(i, 1):]
		for k, f := range fields {
			value, err := json.Marshal(f.value)
			if err != nil {
				return err
			}
			text = fmt.Appendf(text, `%s"%s": %s`, ", "[:2*min(k, 1)], f.name, value)
		}
		_, err := w.Write(append(text, '}'))
		return err
	}
	about, _ := json.Marshal(map[string]any{"wend": formatVersion, "title": s.options.Title, "caption": s.graph.Caption})
	fmt.Fprintf(w, "{\n  \"directed\": %t,\n  \"multigraph\": %t,\n  \"graph\": %s,\n  \"nodes\": [", !s.graph.Reversible(), s.hasParallels(), about)
	err = each(ctx, s.graph.Len(), func(node int) error {
		return record(node, append([]field{{"id", node}}, s.nodeFields(node, a)...)...)
	})
	if err != nil {
		return err
	}
	// d3 and networkx before 3.6 look for links, and later versions for edges.
	for _, key := range []string{"links", "edges"} {
		fmt.Fprintf(w, "\n  ],\n  %q: [", key)
		written := 0
		err := s.eachArc(ctx, func(from, to int, fields []field) error {
			written++
			return record(written-1, append([]field{{"source", from}, {"target", to}}, fields...)...)
		})
		if err != nil {
			return err
		}
	}
	_, err = fmt.Fprint(w, "\n  ]\n}\n")
	return err
}

func direction(twoWay bool) string {
	if twoWay {
		return "undirected"
	}
	return "directed"
}

func (s *Scene) writeGraphML(ctx context.Context, w *bufio.Writer) error {
	a, err := s.positions(ctx)
	if err != nil {
		return err
	}
	fmt.Fprint(w, `<?xml version="1.0" encoding="UTF-8"?>`+"\n"+`<graphml xmlns="http://graphml.graphdrawing.org/xmlns">`+"\n")
	for _, t := range fieldTypes {
		fmt.Fprintf(w, `  <key id="%[1]s_%[2]s" for="%[1]s" attr.name="%[2]s" attr.type="%[3]s"/>`+"\n", t.owner, t.name, t.kind)
	}
	fmt.Fprintf(w, "  <graph edgedefault=%q>\n    <desc>%s</desc>\n", direction(s.graph.Reversible()), canvas.EscapeXML(s.options.Title))
	element := func(owner, attributes string, fields []field) error {
		fmt.Fprintf(w, "    <%s %s>", owner, attributes)
		for _, f := range fields {
			fmt.Fprintf(w, `<data key="%s_%s">%s</data>`, owner, f.name, canvas.EscapeXML(fmt.Sprint(f.value)))
		}
		_, err := fmt.Fprintf(w, "</%s>\n", owner)
		return err
	}
	err = each(ctx, s.graph.Len(), func(node int) error {
		return element("node", fmt.Sprintf(`id="%d"`, node), s.nodeFields(node, a))
	})
	if err != nil {
		return err
	}
	defer fmt.Fprint(w, "  </graph>\n</graphml>\n")
	return s.eachArc(ctx, func(from, to int, fields []field) error {
		return element("edge", fmt.Sprintf(`source="%d" target="%d"`, from, to), fields)
	})
}

// writeCSV writes a row for each edge, and one with no target for each node that has no edge.
func (s *Scene) writeCSV(ctx context.Context, w *bufio.Writer) error {
	table := csv.NewWriter(w)
	defer table.Flush()
	headings := strings.Fields("source target type move cost source_id target_id source_distance target_distance source_role target_role")
	if s.graph.Labelled {
		headings = append(headings, "source_label", "target_label")
	}
	_ = table.Write(headings) // an error comes back with the next row
	end := func(node int) []string {
		if node < 0 {
			return make([]string, 5)
		}
		distance := strings.TrimPrefix(strconv.Itoa(s.depth(node)), "-1")
		return []string{asText(s.graph.State(node).Label()), strconv.Itoa(node), distance, strings.Join(s.exportedRoles(node), " "), asText(s.label(node))}
	}
	row := func(source, target []string, move, cost string, twoWay bool) error {
		return table.Write([]string{
			source[0], target[0], direction(twoWay || s.graph.Reversible()), asText(move), cost,
			source[1], target[1], source[2], target[2], source[3], target[3], source[4], target[4],
		}[:len(headings)])
	}
	joined := make([]bool, s.graph.Len())
	err := each(ctx, len(s.links), func(i int) error {
		l, cost := s.links[i], ""
		if joined[l.From], joined[l.To] = true, true; s.graph.HasCosts {
			cost = formatCost(l.Cost)
		}
		return row(end(l.From), end(l.To), s.graph.MoveName(l.Arc), cost, l.twoWay)
	})
	if err != nil {
		return err
	}
	return each(ctx, len(joined), func(node int) error {
		if joined[node] {
			return nil
		}
		return row(end(node), end(-1), "", "", false)
	})
}

// asText puts an apostrophe before a cell that a spreadsheet would run as a
// formula, or a reader skip as a comment.
func asText(cell string) string {
	if _, err := strconv.ParseFloat(cell, 64); err != nil && strings.IndexAny(cell, "=+-@#'\t\r") == 0 {
		return "'" + cell
	}
	return cell
}
