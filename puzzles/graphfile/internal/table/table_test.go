package table

import (
	"strings"
	"testing"

	"example.com/wend/puzzles/graphfile/internal/network"
)

// FuzzRead is far quicker than graphfile's own target, and also chooses columns.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"Roads,,\n,from,to,oneway\n,a,-,y\n,-,#b,\nTotal,,3", "# Undirected\n1 2 {'w': 1}", "a b c\nb c\nc", "x;A;B\nB;0;inf\nA;1,5;0",
		"| state | 0 | 1 |\n|-|-|-|\n| →p | p | {p, q} |\n| *q | ∅ | p |", "A -> B, C: 7\nC: D", "[[0,1],[1,0]]",
		"%%MatrixMarket matrix coordinate real skew-symmetric\n2 2 1\n2 1 3", exportHeadings + "target_id,source_role\na,b,,,,0,1,start",
	} {
		f.Add(seed, uint8(0), "", "")
	}
	f.Add("a,b,w\n1,2,3", uint8(1), "w", "2,a")
	f.Fuzz(func(t *testing.T, text string, shape uint8, cost, columns string) {
		n := &network.Network{Costs: network.Costs{Cost: cost}}
		if chosen := strings.Split(columns, ","); len(chosen) == 2 || len(chosen) == 3 {
			n.Columns = chosen
		}
		if Shape(shape%4).Read(text, n) != nil {
			return
		}
		for _, e := range n.Edges {
			if min(e.From, e.To) < 0 || int(max(e.From, e.To)) >= len(n.Nodes) {
				t.Fatalf("an edge joins %d and %d, of %d nodes", e.From, e.To, len(n.Nodes))
			}
		}
	})
}
