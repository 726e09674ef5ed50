package table

import (
	"slices"
	"strings"

	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// exportHeadings is how a table that wend wrote begins.
const exportHeadings = "source,target,type,move,cost,source_id,"

func (s *sheet) exported() bool {
	return s.headings.cell(5) == "source_id" && s.headings.cell(9) == "source_role"
}

// readExport reads wend's own table, in which ids tell apart the nodes that have the same name.
func (s *sheet) readExport() error {
	columns := map[string]int{}
	for i, heading := range s.headings.cells {
		columns[heading] = i + 1
	}
	if s.n.Cost != "" && columns[strings.ToLower(s.n.Cost)] == 0 {
		return suggest.Unknown("column", s.n.Cost, s.headings.cells)
	}
	for _, r := range s.rows {
		// The apostrophe keeps a spreadsheet from running the cell.
		text := func(heading string) string { return strings.TrimPrefix(r.cell(columns[heading]-1), "'") }
		var ends []int32
		for _, end := range []string{"source", "target"} {
			id, marks := text(end+"_id"), network.Marks{Label: text(end), Roles: text(end + "_role")}
			if label := text(end + "_label"); label != "" {
				marks.Name, marks.Label = marks.Label, label
			}
			if id == "" { // a row that has been added by hand
				id = s.idOf(text(end))
			}
			if id == "" {
				break
			}
			_, known := s.n.Find(id)
			if ends = append(ends, s.n.Node(id)); !known {
				s.n.Nodes[len(s.n.Nodes)-1] = marks.Node()
			}
		}
		switch s.n.Undirected = text("type") == "undirected"; len(ends) {
		case 0:
			return textfile.Errorf(r.line, "the row has no node for its edge to start from")
		case 2:
			s.n.Join(network.Edge{From: ends[0], To: ends[1], Line: int32(r.line), TwoWay: s.n.Undirected}, text("move"), text(strings.ToLower(s.n.Cost)))
		}
	}
	return nil
}

// idOf returns the id that an export gives a name, or else one that is no other node's.
func (s *sheet) idOf(name string) string {
	const idAfterName = 5
	if name == "" {
		return ""
	}
	for _, r := range s.rows {
		if end := slices.Index(r.cells[:min(2, len(r.cells))], name); end >= 0 && r.cell(end+idAfterName) != "" {
			return r.cell(end + idAfterName)
		}
	}
	return "named " + name
}
