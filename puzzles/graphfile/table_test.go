package graphfile_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles/graphfile"
)

// tablesOf writes a graph, which is given as a matrix of 0 and 1 on the nodes from 1, in each shape.
func tablesOf(matrix [][]string, separator string) map[string]string {
	line := func(cells ...string) string { return strings.Join(cells, separator) + "\n" }
	var edges, backwards, arrows, entries, adjacency, named string
	var names []string
	for i, row := range matrix {
		from := fmt.Sprint(i + 1)
		listed := []string{from}
		for j, cell := range row {
			if to := fmt.Sprint(j + 1); cell == "1" {
				edges, backwards = edges+line(from, to), backwards+line(to, "x", from)
				arrows, entries = arrows+from+" -> "+to+"\n", entries+from+" "+to+"\n"
				listed = append(listed, to)
			}
		}
		names, adjacency = append(names, from), adjacency+line(listed...)
		named += from + separator + line(row...)
	}
	size := fmt.Sprintln(len(matrix), len(matrix), strings.Count(entries, "\n"))
	return map[string]string{
		"bare edges":    edges,
		"headed edges":  "Survey\n" + line("to_id", "remark", "from_id") + backwards,
		"arrows":        arrows,
		"adjacency":     adjacency,
		"matrix":        "corner" + separator + line(names...) + named,
		"Matrix Market": "%%MatrixMarket matrix coordinate pattern general\n" + size + entries,
	}
}

func TestATableOfAnyShapeIsReadRightOrRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	tried, read := map[string]int{}, map[string]int{}
	for range 300 {
		size := 3 + random.IntN(6)
		matrix := make([][]string, size)
		var want []string
		for i := range matrix {
			matrix[i] = slices.Repeat([]string{"0"}, size)
			for j := range matrix {
				if j == (i+1)%size || random.IntN(4) == 0 {
					matrix[i][j], want = "1", append(want, fmt.Sprint(i+1, ">", j+1))
				}
			}
		}
		slices.Sort(want)
		for shape, text := range tablesOf(matrix, []string{",", ";", "\t", "|", " "}[random.IntN(5)]) {
			tried[shape]++
			outcome := reading{text: text, options: graphfile.Options{Directed: true}}.outcome(t)
			if strings.HasPrefix(outcome, "error") {
				continue
			}
			read[shape]++
			got, _, _ := strings.Cut(outcome, "\n")
			if got != strings.Join(want, " | ") {
				t.Fatalf("%s\nreads as %s", text, outcome)
			}
		}
	}
	for shape, count := range tried {
		if 10*read[shape] < 9*count {
			t.Errorf("only %d of %d tables of the shape %q were read", read[shape], count, shape)
		}
	}
}

func TestAFirstLineOfAnyLengthIsRead(t *testing.T) {
	const spokes = 5000
	text := "hub:"
	for i := range spokes {
		text += fmt.Sprint(" spoke", i)
	}
	outcome := reading{text: text + "\nspoke1: spoke2\n", options: graphfile.Options{Directed: true}}.outcome(t)
	if got := strings.Count(outcome, "hub>spoke"); got != spokes {
		t.Errorf("the hub has %d edges in %.200s", got, outcome)
	}
}
