package render

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"

	"example.com/wend/internal/english"
)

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
			text = fmt.Appendf(text, `%s"%s": %s`, ", "[:2*min(k, 1)], f.name, english.VisibleJSON(value))
		}
		_, err := w.Write(append(text, '}'))
		return err
	}
	about, _ := json.Marshal(map[string]any{"wend": formatVersion, "title": s.options.Title, "caption": s.d.Caption})
	fmt.Fprintf(w, "{\n  \"directed\": %t,\n  \"multigraph\": %t,\n  \"graph\": %s,\n  \"nodes\": [", s.d.Directed, s.hasParallels(), english.VisibleJSON(about))
	err = each(ctx, len(s.d.Nodes), func(node int) error {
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
