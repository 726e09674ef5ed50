package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/wend/cmd/wend/internal/exit"
)

// A shape is a graph of about n states, numbered from the start at 0 to the goal at the last.
type shape struct {
	name string
	// next returns the states that one leads to, and script is the same in Starlark, with N and SIDE.
	next   func(s, n, side int) []int
	script string
}

var shapes = []shape{
	{"chain", func(s, n, _ int) []int { return span(s+1, min(s+2, n)) }, "range(s + 1, min(s + 2, N))"},
	{"star", func(s, n, _ int) []int { return span(1, n*(1-min(s, 1))) }, "range(1, N if s == 0 else 0)"},
	{"grid", func(s, n, side int) []int {
		return append(span(s+1, min(s+2, s-s%side+side)), span(s+side, min(s+side+1, n))...)
	}, "list(range(s + 1, min(s + 2, s - s % SIDE + SIDE))) + list(range(s + SIDE, min(s + SIDE + 1, N)))"},
}

func span(from, to int) (states []int) {
	for s := from; s < to; s++ {
		states = append(states, s)
	}
	return states
}

// files writes the shape in each way that users might.
func (sh shape) files(n, side int) map[string]string {
	var table, adjacency, machine, nested, scxml strings.Builder
	for s := range n {
		fmt.Fprintf(&adjacency, "s%d:", s)
		fmt.Fprintf(&nested, "s%d\n", s)
		fmt.Fprintf(&scxml, `<state id="s%d">`, s)
		for _, to := range sh.next(s, n, side) {
			fmt.Fprintf(&table, "s%d,s%d,m%[2]d,%d\n", s, to, 1+to%7)
			fmt.Fprintf(&adjacency, " s%d", to)
			fmt.Fprintf(&machine, "s%d --> s%d : m%[2]d\n", s, to)
			fmt.Fprintf(&scxml, `<transition event="m%d" target="s%[1]d"/>`, to)
		}
		adjacency.WriteString("\n")
		scxml.WriteString("</state>\n")
	}
	script := fmt.Sprintf("N, SIDE, start = %d, %d, 0\ndef moves(s):\n    return {'m%%d' %% t: t for t in %s}\n", n, side, sh.script)
	game := script + "def payoff(s):\n    return s % 2\n"
	return map[string]string{
		"g.csv": "from,to,label,km\n" + table.String(), "g.adj": adjacency.String(),
		"g.mmd":      "stateDiagram-v2\n[*] --> s0\n" + machine.String(),
		"nested.mmd": "stateDiagram-v2\n" + machine.String() + "[*] --> All\nstate All {\n[*] --> s0\n" + nested.String() + "}\n",
		"g.puml":     "@startuml\n[*] --> s0\n" + machine.String() + "@enduml\n",
		"g.scxml":    `<scxml xmlns="http://www.w3.org/2005/07/scxml" initial="s0">` + scxml.String() + "</scxml>",
		"g.star":     script + "goal = N - 1\n", "g.py": script + "goal = N - 1\n",
		"duel.star":   game + "def turn(s):\n    return ['max', 'min'][s % 2]\n",
		"slow.star":   strings.Replace(game, "range(", "dir(s) or range(", 1) + "def turn(s):\n    return 'chance'\ndef odds(s):\n    return {m: 1 for m in moves(s)}\n", // which the interpreter must run
		"chance.star": game + "def turn(s):\n    return 'chance'\ndef odds(s):\n    return [1 for _ in moves(s)]\n",
	}
}

// In a job, ENDS stands for the flags that name the start and the goal.
var growthJobs = []string{
	"solve g.csv ENDS", "solve g.csv ENDS --cost km", "solve g.star", "solve g.py", "solve duel.star", "solve chance.star", "solve slow.star",
	"count g.csv ENDS", "count g.star", "census g.csv ENDS", "census g.star",
	"stats g.csv", "stats g.csv ENDS", "stats g.csv ENDS --structure", "stats g.csv --diameter", "stats g.csv --undirected --diameter",
	"stats g.star --structure", "stats g.star --random",
	"graph g.star --view all -o out.dot", "graph g.csv ENDS --view all -o out.json -o out.graphml", "graph g.py --view all -o out.csv",
	"graph g.csv ENDS -o out.svg", "graph g.star --view all -o out.html", "graph slow.star --view all -o slow.json",
	"stats out.dot", "stats out.json", "stats out.graphml", "stats g.adj", "stats g.mmd", "stats nested.mmd", "stats g.puml", "stats g.scxml",
	"verify g.star --never /none/", "verify g.star --eventually dead-end", "verify g.star --possible dead-end",
	"diff g.star g.star", "diff g.csv g.adj", "generate g.star --steps hardest", "match chance.star --exact",
	"check g.star", "play g.star",
}

// BenchmarkGrowth gives how much longer each job takes on ten times the states, with the time to start taken off.
// A job that grows in a line has a ratio near 10, and a quadratic one near 100.
//
//	go test ./cmd/wend -run - -bench Growth -benchtime 1x
func BenchmarkGrowth(b *testing.B) {
	const resolution = 10 * time.Millisecond
	for _, sh := range shapes {
		b.Run(sh.name, func(b *testing.B) {
			sizes := []*grown{grow(b, sh, 3), grow(b, sh, 79), grow(b, sh, 250)}
			for _, job := range growthJobs {
				b.Run(strings.ReplaceAll(job, "/", ""), func(b *testing.B) {
					var least, small, large time.Duration
					for b.Loop() {
						least, small, large = sizes[0].time(b, job), sizes[1].time(b, job), sizes[2].time(b, job)
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(large.Seconds(), "s")
					b.ReportMetric(math.Round(float64(max(large-least, resolution))/float64(max(small-least, resolution))), "ratio")
				})
			}
		})
	}
}

// A grown is a folder with a shape at one size.
type grown struct {
	dir, ends, solution string
}

func grow(b *testing.B, sh shape, side int) *grown {
	g := &grown{dir: b.TempDir(), ends: fmt.Sprint("--from s0 --to s", side*side-1)}
	for name, text := range sh.files(side*side, side) {
		if err := os.WriteFile(filepath.Join(g.dir, name), []byte(text), 0o666); err != nil {
			b.Fatal(err)
		}
	}
	g.solution = wend(b, g.dir, "", "solve", "g.star").stdout
	return g
}

// time runs a job. Those that read an attempt are given the solution.
func (g *grown) time(b *testing.B, job string) time.Duration {
	stdin := ""
	if strings.HasPrefix(job, "check") {
		stdin = g.solution
	}
	began := time.Now()
	r := wend(b, g.dir, stdin, append(strings.Fields(strings.ReplaceAll(job, "ENDS", g.ends)), "--timeout", "10s")...)
	if r.status > exit.No {
		b.Error(r.stderr)
	}
	return time.Since(began)
}
