package render

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/canvas"
)

var chartSize = r2.Vec{X: 1000, Y: 480}

// chart draws a bar for each layer, with the part of it that can still be won.
func (s *Scene) chart() (figure, error) {
	layers := s.graph.Summary
	p := plot.New()
	p.BackgroundColor = nil
	s.styleAxes(p)
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = nil, s.palette.faint
	p.Add(grid)
	f := figure{box: r2.Box{Max: chartSize}}
	all := bars(layers, func(l puzzles.Layer) int64 { return l.States }, s.palette.plain)
	p.Add(all)
	if slices.ContainsFunc(layers, func(l puzzles.Layer) bool { return 0 <= l.Winnable && l.Winnable < l.States }) {
		all.FillColor = s.palette.lost
		p.Add(bars(layers, func(l puzzles.Layer) int64 { return l.Winnable }, s.palette.plain))
		f.legend = []legendItem{
			shapeItem("can still be won", canvas.Style{Fill: s.palette.plain}, false),
			shapeItem("cannot be won", canvas.Style{Fill: s.palette.lost}, false),
		}
	}
	figures, err := s.barFigures()
	if err != nil {
		return f, err
	}
	p.Add(figures)
	p.Y.Max *= 1.08
	f.paint = func(c canvas.Canvas) {
		p.Draw(draw.NewCanvas(canvas.ForPlot(c, chartSize.Y), vg.Length(chartSize.X), vg.Length(chartSize.Y)))
	}
	return f, nil
}

// bars makes a bar for each layer or, if there are very many, for the widest of each few.
func bars(layers []puzzles.Layer, height func(puzzles.Layer) int64, fill color.NRGBA) *plotter.Histogram {
	const mostBars, mostSpaced = 500, 140
	h := &plotter.Histogram{FillColor: fill}
	each, gap := 1+len(layers)/mostBars, 0.0
	if len(layers) <= mostSpaced {
		gap = 0.1
	}
	for first := 0; first < len(layers); first += each {
		bin := plotter.HistogramBin{Min: float64(first) - 0.5 + gap, Max: float64(first+each) - 0.5 - gap}
		for _, layer := range layers[first:min(first+each, len(layers))] {
			bin.Weight = max(bin.Weight, float64(height(layer)))
		}
		h.Bins = append(h.Bins, bin)
	}
	return h
}

// barFigures writes each layer's size over its bar or, if there is no room, only the widest's.
func (s *Scene) barFigures() (*plotter.Labels, error) {
	layers := s.graph.Summary
	widest := slices.MaxFunc(layers, func(a, b puzzles.Layer) int { return int(a.States - b.States) })
	roomy := 7.5*float64(len(english.Number(widest.States))*len(layers)) < chartSize.X-80
	var figures plotter.XYLabels
	for depth, layer := range layers {
		if roomy || layer == widest {
			figures.XYs = append(figures.XYs, plotter.XY{X: float64(depth), Y: float64(layer.States)})
			figures.Labels = append(figures.Labels, english.Number(layer.States))
		}
	}
	labels, err := plotter.NewLabels(figures)
	if err != nil {
		return nil, err
	}
	labels.Offset.Y = 4
	for i := range labels.TextStyle {
		restyle(&labels.TextStyle[i], s.palette.ink)
		labels.TextStyle[i].XAlign = text.XCenter
	}
	return labels, nil
}

func restyle(style *text.Style, ink color.NRGBA) {
	style.Color, style.Font = ink, font.Font{Typeface: "Liberation", Variant: "Sans", Size: labelSize}
}

func (s *Scene) styleAxes(p *plot.Plot) {
	layers := s.graph.Summary
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		restyle(&axis.Label.TextStyle, s.palette.muted)
		restyle(&axis.Tick.Label, s.palette.muted)
		axis.Color, axis.Tick.Color, axis.Padding = s.palette.edge, s.palette.edge, 0
	}
	p.Y.Width, p.Y.Tick.Width = 0, 0
	if p.X.Label.Padding = 6; layers[0].Name == "0" {
		p.X.Label.Text = "moves from the start"
	}
	p.Y.Tick.Marker = wholeTicks(6, func(n int) string { return english.Number(n) })
	p.X.Tick.Marker = wholeTicks(16, func(n int) string { return layers[min(n, len(layers)-1)].Name })
}

// wholeTicks marks an axis from 0 with at most so many ticks, at round whole numbers.
func wholeTicks(most float64, name func(int) string) plot.Ticker {
	return plot.TickerFunc(func(_, end float64) (ticks []plot.Tick) {
		step := math.Pow(10, math.Floor(math.Log10(max(end/most, 1))))
		for _, factor := range []float64{2, 2.5, 2} {
			if end/step > most {
				step *= factor
			}
		}
		for value := 0.0; value <= end; value += step {
			ticks = append(ticks, plot.Tick{Value: value, Label: name(int(value))})
		}
		return ticks
	})
}
