// Host uses render and go-graphviz side by side, and prints what it notices.
package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"

	gv "github.com/goccy/go-graphviz"

	"example.com/wend/internal/graphviz/testdata/host/early"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile"
	"example.com/wend/puzzles/hanoi"
	"example.com/wend/render"
	"example.com/wend/stategraph"
)

func main() {
	ctx := context.Background()
	fmt.Println("temporary folder:", early.TempDir)

	pictured := fmt.Sprintf("digraph { a [image=%q]; a -> b }", os.Args[1])
	var ours, theirs bytes.Buffer
	check(draw(ctx, &ours, must(graphfile.Read(strings.NewReader(pictured), graphfile.DOT, graphfile.Options{})), render.Options{Plain: true}))
	fmt.Println("render reads files:", strings.Contains(ours.String(), "<image"))
	check(must(gv.New(ctx)).Render(ctx, must(gv.ParseBytes([]byte(pictured))), gv.SVG, &theirs))
	fmt.Println("the host reads files:", strings.Contains(theirs.String(), "<image"))

	// Graphviz would take many minutes over this. The second attempt waits behind the first.
	large := must(hanoi.New(hanoi.Options{Disks: 6, Pegs: 4}))
	for range 2 {
		brief, cancel := context.WithTimeout(ctx, time.Second)
		fmt.Println("a long layout:", draw(brief, io.Discard, large, render.Options{Layout: "circo", Detail: render.Dots}))
		cancel()
	}
}

func draw(ctx context.Context, w io.Writer, p *puzzles.Puzzle, o render.Options) error {
	g := must(p.Graph(context.WithoutCancel(ctx), stategraph.Limits{}))
	return must(render.New(g, o)).Write(ctx, w, render.SVG)
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
