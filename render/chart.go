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

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/render/internal/canvas"
)

var chartSize = r2.Vec{X: 1000, Y: 480}

// chart draws the bars, each with the part of it that stands out.
func (s *Scene) chart() (figure, error) {
	bars := s.d.Chart.Bars
	p := plot.New()
	p.BackgroundColor = nil
	s.styleAxes(p)
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = nil, s.palette.faint
	p.Add(grid)
	f := figure{box: r2.Box{Max: chartSize}, legend: s.legend(Dots)}
	all := histogram(bars, func(b diagram.Bar) int64 { return b.Count }, s.palette.plain)
	p.Add(all)
	if slices.ContainsFunc(bars, func(b diagram.Bar) bool { return b.Part < b.Count }) {
		all.FillColor = s.palette.lost
		p.Add(histogram(bars, func(b diagram.Bar) int64 { return b.Part }, s.palette.plain))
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

// histogram makes each bar or, if there are very many, for the tallest of each few.
func histogram(bars []diagram.Bar, height func(diagram.Bar) int64, fill color.NRGBA) *plotter.Histogram {
	const mostBars, mostSpaced = 500, 140
	h := &plotter.Histogram{FillColor: fill}
	each, gap := 1+len(bars)/mostBars, 0.0
	if len(bars) <= mostSpaced {
		gap = 0.1
	}
	for first := 0; first < len(bars); first += each {
		bin := plotter.HistogramBin{Min: float64(first) - 0.5 + gap, Max: float64(first+each) - 0.5 - gap}
		for _, bar := range bars[first:min(first+each, len(bars))] {
			bin.Weight = max(bin.Weight, float64(height(bar)))
		}
		h.Bins = append(h.Bins, bin)
	}
	return h
}

// barFigures writes each bar's count over it or, if there is no room, only the tallest's.
func (s *Scene) barFigures() (*plotter.Labels, error) {
	bars := s.d.Chart.Bars
	tallest := slices.MaxFunc(bars, func(a, b diagram.Bar) int { return int(a.Count - b.Count) })
	roomy := 7.5*float64(len(english.Number(tallest.Count))*len(bars)) < chartSize.X-80
	var figures plotter.XYLabels
	for place, bar := range bars {
		if roomy || bar == tallest {
			figures.XYs = append(figures.XYs, plotter.XY{X: float64(place), Y: float64(bar.Count)})
			figures.Labels = append(figures.Labels, english.Number(bar.Count))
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
	bars := s.d.Chart.Bars
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		restyle(&axis.Label.TextStyle, s.palette.muted)
		restyle(&axis.Tick.Label, s.palette.muted)
		axis.Color, axis.Tick.Color, axis.Padding = s.palette.edge, s.palette.edge, 0
	}
	p.Y.Width, p.Y.Tick.Width = 0, 0
	p.X.Label.Padding, p.X.Label.Text = 6, s.d.Chart.Axis
	p.Y.Tick.Marker = wholeTicks(6, func(n int) string { return english.Number(n) })
	p.X.Tick.Marker = wholeTicks(16, func(n int) string { return bars[min(n, len(bars)-1)].Name })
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
