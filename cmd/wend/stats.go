package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

func bindStats(f *flagSet) action {
	var diameter bool
	f.toggle(&diameter, "diameter", "find the largest finite distance too")
	return ask(func(ctx context.Context, c *call, p *puzzles.Puzzle) (report, error) {
		g, err := p.Explore(ctx, c.limits)
		if err != nil {
			return report{}, err
		}
		layers := g.Layers()
		data := measureGraph(g, layers)
		if diameter {
			span, err := g.Diameter(ctx, c.limits)
			if err != nil {
				return report{}, err
			}
			data = append(data, field{"diameter", span.Moves})
		}
		facts, err := g.Facts(ctx)
		return report{
			data: func() record { return data.with(facts) },
			text: func(out printer) {
				out.line("%s", g.Title)
				out.line("")
				out.table(statsRows(g, data))
				out.remarks(facts)
				if len(layers) > 1 {
					out.line("")
					barChart(out, layers)
				}
			},
			brief: func() string { return english.Count(g.Len(), g.Noun) + ", " + english.Count(g.LinkCount(), "edge") },
		}, err
	})
}

func measureGraph(g *puzzles.Graph, layers []int) record {
	_, components := g.Components()
	goals, deadEnds := len(g.Goals()), len(g.DeadEnds())
	if g.IsGame() { // its goal is to end
		goals, deadEnds = deadEnds, 0
	}
	data := record{
		{"states", g.Len()}, {"edges", g.LinkCount()}, {"directed", !g.Reversible()}, {"components", len(components)},
		{"depth", max(len(layers)-1, 0)}, {"layers", append([]int{}, layers...)},
		{"goals", goals}, {"dead_ends", deadEnds},
	}
	if g.HasGoal {
		winnable := slices.DeleteFunc(g.GoalDistances(), func(d int) bool { return d == stategraph.Unreachable })
		data = append(data, field{"winnable", len(winnable)})
	}
	return data
}

// statsRows leaves out the figures that mean nothing for the graph.
func statsRows(g *puzzles.Graph, data record) (rows [][]string) {
	names := map[string]string{"states": g.Noun + "s", "dead_ends": "dead ends", "winnable": "can be won"}
	if g.IsGame() {
		names["goals"] = "endings"
	}
	for _, f := range data {
		value := english.Number(f.value)
		switch {
		case f.key == "layers", f.key == "goals" && !g.HasGoal && !g.IsGame(), f.key == "dead_ends" && g.IsGame(),
			f.key == "depth" && g.Starts() == g.Len():
			continue
		case f.key == "directed":
			value = map[any]string{true: "yes", false: "no"}[f.value]
		}
		rows = append(rows, []string{"  " + cmp.Or(names[f.key], f.key), value})
	}
	return rows
}

// barChart draws the size of each layer or, if there are many, of each run of layers.
func barChart[N int | int64](out printer, layers []N) {
	const mostRows, longest = 40, 50
	each := (len(layers) + mostRows - 1) / mostRows
	names, sums := []string{}, []N{}
	for run := range slices.Chunk(layers, each) {
		first, sum := len(sums)*each, N(0)
		for _, size := range run {
			sum += size
		}
		name := strconv.Itoa(first)
		if len(run) > 1 {
			name += "-" + strconv.Itoa(first+len(run)-1)
		}
		names, sums = append(names, name), append(sums, sum)
	}
	widest := slices.Max(sums)
	nameWidth, sumWidth := max(7, 2*len(strconv.Itoa(len(layers)))+3), max(6, len(english.Number(widest)))
	out.line("%*s  %*s", nameWidth, "moves", sumWidth, "states")
	for i, sum := range sums {
		eighths := int(math.Ceil(8 * longest * float64(sum) / float64(widest)))
		bar := strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
		fmt.Fprintf(out, "%*s  %*s  %s\n", nameWidth, names[i], sumWidth, english.Number(sum), out.paint(bar, picture.Piece(0)))
	}
}
