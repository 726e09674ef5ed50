package render

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile"
	"example.com/wend/puzzles/hanoi"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// filling is a puzzle in which a bar grows as a counter walks along it.
func filling(moves int, drawn func(int)) *puzzles.Puzzle {
	return puzzles.New(puzzles.Rules[int]{
		Space: stategraph.Space[int]{Starts: []int{0}, Goals: []int{moves}, Next: func(dst []int, i int) []int { return append(dst, min(i+1, moves)) }},
		Picture: func(i int) picture.Picture {
			drawn(i)
			x := 60 * float64(i) / float64(moves)
			return picture.Picture{Width: 80, Height: 40, Shapes: []picture.Shape{
				picture.Rect{Width: x, Height: 15, Color: picture.Piece(0)}, picture.Disc{X: 10 + x, Y: 30, Radius: 10},
			}}
		},
	})
}

// A browser stopped at any time in the SVG must show what ImageMagick finds in the GIF then.
func TestSVGAndGIFPlayAlike(t *testing.T) {
	const width, height = 600, 400
	for view, p := range map[puzzles.ViewKind]*puzzles.Puzzle{puzzles.WholeView: must(hanoi.New(hanoi.Options{Disks: 2})), puzzles.SolutionView: filling(2, func(int) {})} {
		d, s := newDesk(t), show(t, p, view, Options{Animate: true, Bare: true, Width: width, Height: height})
		d.put("a.gif", write(t, s, GIF))
		d.run("convert", "a.gif", "-coalesce", "%d.png")
		film, svg := must(gif.DecodeAll(bytes.NewReader(write(t, s, GIF)))), string(write(t, s, SVG))
		if film.LoopCount != 0 || strings.Contains(svg, "<script") {
			t.Errorf("the GIF must loop, and the SVG have no script")
		}
		frames, page := []int{0, 5, 11, 16, 24, len(film.Image) - 1}, ""
		for _, frame := range frames {
			ticks := float64(film.Delay[frame]) / 2
			for _, delay := range film.Delay[:frame] {
				ticks += float64(delay)
			}
			page += strings.Replace(svg, "<svg", fmt.Sprintf(`<svg style="display:block" onload="this.pauseAnimations();this.setCurrentTime(%g)"`, ticks/100), 1)
		}
		d.browse(page, "--screenshot=shot.png", fmt.Sprintf("--window-size=%d,%d", width, height*(len(frames)+1)))
		for i, frame := range frames {
			ours := d.picture(fmt.Sprint(frame, ".png"))
			if got := unlikeness(ours, d.picture("shot.png"), image.Pt(0, i*height)); got > 0.05 {
				t.Errorf("%s, frame %d: %.1f%% of the ink differs", view, frame, 100*got)
			}
			if i > 0 && unlikeness(ours, d.picture(fmt.Sprint(frames[i-1], ".png")), image.Point{}) < 0.1 {
				t.Errorf("%s: nothing has moved by frame %d", view, frame)
			}
		}
	}
}

func TestASearchShowsOnEachPageWhatIsKnownByThen(t *testing.T) {
	const roads = `digraph { s -> g [km=9]; s -> a [km=2]; a -> g [km=3]; a -> b [km=4] }`
	p := must(graphfile.Read(strings.NewReader(roads), graphfile.DOT, graphfile.Options{From: "s", To: "g", Cost: "km"}))
	for view, want := range map[puzzles.ViewKind][]string{
		puzzles.WholeView:  {"0", "029", "0256", "0256"},
		puzzles.SearchView: {"0", "029", "02569", "02569"},
	} {
		d, g := newDesk(t), must(p.Show(t.Context(), puzzles.View{Kind: view, Method: stategraph.UCS}, stategraph.Limits{}))
		d.put("a.pdf", write(t, must(New(g, Options{Animate: true, Bare: true})), PDF))
		var got []string
		for page := range strings.SplitSeq(strings.TrimSuffix(d.run("pdftotext", "-raw", "a.pdf", "-"), "\f"), "\f") {
			var costs []string
			for _, after := range strings.Split(page, "g = ")[1:] {
				costs = append(costs, after[:1])
			}
			got = append(got, strings.Join(slices.Compact(slices.Sorted(slices.Values(costs))), ""))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the pages have the costs %v, want %v", view, got, want)
		}
	}
}

func TestAnAnimationIsRepeatable(t *testing.T) {
	for _, format := range []Format{GIF, SVG, PDF} {
		play := func() []byte {
			return write(t, show(t, must(hanoi.New(hanoi.Options{Disks: 2})), puzzles.WholeView, Options{Animate: true, Width: 200}), format)
		}
		if !bytes.Equal(play(), play()) {
			t.Errorf("the %s varies between runs", format)
		}
	}
}

func TestAnInterruptedAnimationLeavesNoFile(t *testing.T) {
	for _, name := range []string{"a.gif", "a.svg", "a.pdf", "a-%d.png"} {
		ctx, cancel := context.WithCancel(t.Context())
		p := filling(5, func(state int) {
			if state == 3 {
				cancel()
			}
		})
		folder := t.TempDir()
		err := show(t, p, puzzles.SolutionView, Options{Animate: true}).Save(ctx, filepath.Join(folder, name))
		if left, _ := os.ReadDir(folder); !errors.Is(err, context.Canceled) || len(left) > 0 {
			t.Errorf("%s: got %v, and the files %v", name, err, left)
		}
		cancel()
	}
}
