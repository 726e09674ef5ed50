package export

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"

	"example.com/wend/internal/english"
)

// WriteJSON writes JSON, in networkx's node-link form.
func (g *Graph) WriteJSON(ctx context.Context, w *bufio.Writer) error {
	isFirst := true // in its list
	record := func(fields ...field) error {
		var text []byte
		if !isFirst {
			text = append(text, ',')
		}
		text, isFirst = append(text, "\n    {"...), false
		for i, f := range fields {
			value, err := json.Marshal(f.value)
			if err != nil {
				return err
			}
			if i > 0 {
				text = append(text, ", "...)
			}
			text = fmt.Appendf(text, `"%s": %s`, f.name, english.VisibleJSON(value))
		}
		_, err := w.Write(append(text, '}'))
		return err
	}
	about, _ := json.Marshal(map[string]any{"wend": formatVersion, "title": g.d.Title, "caption": g.d.Caption})
	fmt.Fprintf(w, "{\n  \"directed\": %t,\n  \"multigraph\": %t,\n  \"graph\": %s,\n  \"nodes\": [", g.d.Directed, g.hasParallels(), english.VisibleJSON(about))
	err := each(ctx, len(g.d.Nodes), func(node int) error {
		return record(append([]field{{"id", node}}, g.nodeFields(node)...)...)
	})
	if err != nil {
		return err
	}
	// d3 and networkx before 3.6 look for links, and later versions for edges.
	for _, key := range []string{"links", "edges"} {
		fmt.Fprintf(w, "\n  ],\n  %q: [", key)
		isFirst = true
		err := g.eachArc(ctx, func(from, to int, fields []field) error {
			return record(append([]field{{"source", from}, {"target", to}}, fields...)...)
		})
		if err != nil {
			return err
		}
	}
	_, err = fmt.Fprint(w, "\n  ]\n}\n")
	return err
}
