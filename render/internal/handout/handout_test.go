package handout

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/style"
)

// A proof is a canvas that notes where texts and boxes fall.
type proof struct {
	canvas.Canvas
	canvas.Ruler
	texts []string
	boxes []r2.Box
}

func (p *proof) Box(box r2.Box, _ float64, _ canvas.Style) { p.boxes = append(p.boxes, box) }
func (p *proof) Polygon([]r2.Vec, color.NRGBA)             {}

func (p *proof) Text(at r2.Vec, text string, font canvas.Font) {
	width := p.Width(text, font)
	at.X += (0.5 - float64(font.Align)) * width
	p.texts, p.boxes = append(p.texts, text), append(p.boxes, canvas.Around(at, r2.Vec{X: width, Y: font.Size}))
}

func handouts(number, moves int, size r2.Vec, wordy int) (all []picture.Handout) {
	for n := range number {
		h := picture.Handout{Title: strings.Repeat("Title ", wordy), Task: strings.Repeat("Task. ", 9*wordy), Par: "Par " + strconv.Itoa(moves)}
		h.Question.Text, h.Goal.Text = strings.Repeat("start", wordy), strconv.Itoa(n%wordy)+strings.Repeat(" goal", wordy)
		if size.X > 0 {
			h.Question.Picture = picture.Picture{Width: size.X, Height: size.Y, Shapes: []picture.Shape{picture.Rect{Width: size.X, Height: size.Y}}}
		}
		for move := range moves {
			h.Steps = append(h.Steps, fmt.Sprintf("step%d/%d%s", n, move, strings.Repeat(" and on", wordy-1)))
		}
		all = append(all, h)
	}
	return all
}

func TestSheetsKeepToTheirPagesAndKeysListEveryMove(t *testing.T) {
	for name, set := range map[string][]picture.Handout{
		"one":      handouts(1, 3, r2.Vec{X: 120, Y: 120}, 1),
		"many":     handouts(40, 12, r2.Vec{X: 20, Y: 30}, 1),
		"tall":     handouts(3, 5, r2.Vec{X: 100, Y: 3000}, 1),
		"wide":     handouts(3, 5, r2.Vec{X: 3000, Y: 10}, 2),
		"long":     handouts(2, 700, r2.Vec{X: 120, Y: 60}, 1),
		"text":     handouts(9, 30, r2.Vec{}, 1),
		"wordy":    handouts(4, 6, r2.Vec{}, 400),
		"no moves": handouts(2, 0, r2.Vec{X: 50, Y: 50}, 1),
	} {
		for isKey, paper := range map[bool]r2.Vec{false: {X: 595, Y: 842}, true: {X: 612, Y: 792}} {
			var got, want []string
			doc, err := Set(t.Context(), set, isKey, paper, style.Light.Palette())
			if err != nil {
				t.Errorf("%s: %v", name, err)
			}
			for _, paint := range doc.Pages {
				var p proof
				paint(&p)
				p.check(t, name, paper)
				for _, text := range p.texts {
					if step, _, _ := strings.Cut(text, " "); strings.HasPrefix(step, "step") {
						got = append(got, step)
					}
				}
			}
			for i := 0; i < len(set) && isKey; i++ {
				for _, step := range set[i].Steps {
					want = append(want, strings.Fields(step)[0])
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s: printed %d moves, want these %d in order", name, len(got), len(want))
			}
		}
	}
}

func (p *proof) check(t *testing.T, name string, paper r2.Vec) {
	t.Helper()
	const unprintable = 18
	for i, a := range p.boxes {
		if min(a.Min.X, a.Min.Y, paper.X-a.Max.X, paper.Y-a.Max.Y) < unprintable {
			t.Fatalf("%s: %v is off the page", name, a)
		}
		for _, b := range p.boxes[:i] {
			if a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y {
				t.Fatalf("%s: %v overlaps %v", name, a, b)
			}
		}
	}
}
