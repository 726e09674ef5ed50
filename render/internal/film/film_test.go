package film

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
)

var size = r2.Vec{X: 120, Y: 80}

// shuffles returns drawings, as lists of the numbers of their shapes, each of which differs a little from the last.
func shuffles() (drawings [][]int, shots []Shot) {
	random, drawing := rand.New(rand.NewPCG(1, 2)), []int{0, 1, 2, 3, 4, 5, 6, 7}
	for range 40 {
		drawing = slices.Clone(drawing)
		i, j := random.IntN(len(drawing)), random.IntN(len(drawing))
		drawing[i], drawing[j] = drawing[j], random.IntN(12)
		shapes := drawing
		drawings = append(drawings, shapes)
		shots = append(shots, Shot{Time: time.Second, Action: func(canvas.Canvas, float64) {}, Scenery: func(c canvas.Canvas) {
			for _, n := range shapes {
				at, ink := r2.Vec{X: 10 + 9*float64(n), Y: 15 + 20*float64(n%3)}, color.NRGBA{R: uint8(20 * n), B: 200, A: 255}
				c.Disc(at, 14, canvas.Style{Fill: ink})
				c.Text(at, strconv.Itoa(n), canvas.Font{Size: 14, Color: color.NRGBA{G: 255, A: 255}})
			}
		}})
	}
	return drawings, shots
}

func TestEachFrameIsItsDrawingPaintedAfresh(t *testing.T) {
	white := color.NRGBA{255, 255, 255, 255}
	_, shots := shuffles()
	var file bytes.Buffer
	if err := WriteGIF(&file, canvas.NewRaster(size, 120, 80), white, slices.Values(shots)); err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(&file)
	if err != nil || len(film.Image) != len(shots) {
		t.Fatal(err)
	}
	screen := image.NewRGBA(image.Rect(0, 0, 120, 80))
	for i, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		fresh := canvas.NewRaster(size, 120, 80)
		fresh.Box(r2.Box{Min: r2.Scale(-1, size), Max: r2.Scale(2, size)}, 0, canvas.Style{Fill: white})
		shots[i].Scenery(fresh)
		const rounding = 20 // of a soft edge, to 255 colours
		if !slices.EqualFunc(screen.Pix, fresh.Image.Pix, func(a, b uint8) bool { return max(a, b)-min(a, b) <= rounding }) {
			t.Fatalf("frame %d differs", i)
		}
	}
}

func TestTheSVGShowsEachDrawingInItsOrder(t *testing.T) {
	drawings, shots := shuffles()
	var file bytes.Buffer
	svg := canvas.NewSVG(&file, size, size, "", "")
	Play(svg, slices.Values(shots))
	var document struct {
		Groups []struct {
			Animate struct {
				Values   string `xml:"values,attr"`
				KeyTimes string `xml:"keyTimes,attr"`
			} `xml:"animate"`
			Texts []int `xml:"text"`
		} `xml:"g"`
	}
	if svg.Close() != nil || xml.Unmarshal(file.Bytes(), &document) != nil {
		t.Fatal("the SVG cannot be read")
	}
	for i, want := range drawings {
		var got []int
		for _, g := range document.Groups {
			visibility := "visible"
			for k, key := range strings.Split(g.Animate.KeyTimes, ";") {
				if from, err := strconv.ParseFloat(key, 64); err == nil && from < (float64(i)+0.5)/float64(len(drawings)) {
					visibility = strings.Split(g.Animate.Values, ";")[k]
				}
			}
			if visibility == "visible" {
				got = append(got, g.Texts...)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("drawing %d is %v, want %v", i, got, want)
		}
	}
	if texts := strings.Count(file.String(), "<text"); texts > 8+2*len(drawings) {
		t.Errorf("%d shapes were written, though at most two change each time", texts)
	}
}
