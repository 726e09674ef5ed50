package table

import (
	"cmp"
	"strings"

	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// exportHeadings is how a table that wend wrote begins.
const exportHeadings = "source,target,type,move,cost,source_id,"

// isExport knows wend's own table even after a spreadsheet has saved it again.
func (s *reader) isExport() bool {
	return all([]string{"source", "target", "source_id", "target_id", "source_role"}, func(name string) bool { return typedColumn(s.rows[0], name) >= 0 })
}

// readExport reads wend's own table, in which ids tell apart the nodes that have the same name.
func (s *reader) readExport() error {
	headings, rows, cost := s.rows[0], s.rows[1:], strings.ToLower(s.n.Cost)
	columns := map[string]int{}
	for i, heading := range headings.Cells {
		columns[strings.ToLower(heading)] = i + 1
	}
	if cost != "" && columns[cost] == 0 {
		return suggest.Unknown("column", s.n.Cost, headings.Cells)
	}
	// The apostrophe keeps a spreadsheet from running the cell.
	text := func(r row, heading string) string { return strings.TrimPrefix(r.Cell(columns[heading]-1), "'") }
	ids := map[string]string{} // by name, for the rows that have been added by hand
	for _, r := range rows {
		for _, end := range []string{"source", "target"} {
			if name := text(r, end); ids[name] == "" {
				ids[name] = text(r, end+"_id")
			}
		}
	}
	node := func(r row, end string) (int32, bool) {
		id, marks := text(r, end+"_id"), network.Marks{Label: text(r, end), Roles: text(r, end+"_role")}
		if id == "" && marks.Label == "" {
			return 0, false
		}
		id = cmp.Or(id, ids[marks.Label], "named "+marks.Label)
		if label := text(r, end+"_label"); label != "" {
			marks.Name, marks.Label = marks.Label, label
		}
		if _, known := s.n.Find(id); !known {
			added := s.n.Node(id)
			s.n.Nodes[added] = marks.Node()
		}
		return s.n.Find(id)
	}
	for _, r := range rows {
		if r.Width() > headings.Width() {
			return errExtraCells(r, headings)
		}
		from, hasFrom := node(r, "source")
		if !hasFrom {
			return textfile.Errorf(r.Line, "the row has no node for its edge to start from")
		}
		s.n.Undirected = strings.EqualFold(text(r, "type"), "undirected")
		if to, hasTo := node(r, "target"); hasTo {
			s.n.Join(network.Edge{From: from, To: to, Line: int32(r.Line), TwoWay: s.n.Undirected}, text(r, "move"), text(r, cost))
		}
	}
	return nil
}
