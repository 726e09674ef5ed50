package console

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"

	"example.com/wend/cmd/wend/internal/bounds"
	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// A Gauge shows on a terminal that long work is alive and, if the work tells it, how it is getting on.
// It keeps its own time, so work that reports nothing is covered too. Its zero value shows nothing.
type Gauge struct {
	mutex    sync.Mutex
	terminal io.Writer
	bar      *progressbar.ProgressBar
	// began is when the work did, and quiet when anything else was last written.
	began, quiet time.Time
	// held says that output is under way, or has left a line unfinished.
	held bool

	news     string
	reported time.Time
	before   atomic.Int64 // states that another run counted
}

// Watch makes the gauge show on a file, if that is a terminal, until stop is called.
func (g *Gauge) Watch(terminal *os.File) (stop func()) {
	if !IsTerminal(terminal) || os.Getenv("TERM") == "dumb" {
		return func() {}
	}
	return g.watch(terminal)
}

func (g *Gauge) watch(terminal io.Writer) (stop func()) {
	const interval = 100 * time.Millisecond
	g.terminal, g.began, g.quiet = terminal, time.Now(), time.Now()
	done := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for {
			select {
			case <-time.After(interval):
				g.draw()
			case <-done:
				return
			}
		}
	})
	return func() {
		close(done)
		drawing.Wait()
		g.Clear()
	}
}

// CountFrom leaves so many states out of the rate.
func (g *Gauge) CountFrom(states int64) { g.before.Store(states) }

// Show tells the gauge how far a search has got.
func (g *Gauge) Show(p stategraph.Progress) {
	if g.terminal == nil {
		return
	}
	rate := float64(p.States-g.before.Load()) / time.Since(g.began).Seconds()
	text := fmt.Sprintf("%s, %s a second", english.Count(p.States, "state"), english.Rounded(rate))
	if p.Layer > 0 {
		text = fmt.Sprintf("layer %d, %s", p.Layer, text)
	}
	if p.Disk > 0 {
		text = fmt.Sprintf("%s, %s on disk", text, english.Bytes(p.Disk))
	}
	g.Say(text)
}

// Say tells the gauge how far the work has got, in its own words.
func (g *Gauge) Say(news string) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.news, g.reported = news, time.Now()
}

func (g *Gauge) draw() {
	const delay, longestLull = time.Second, 10 * time.Second
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.held || time.Since(g.quiet) < delay {
		return
	}
	// A search that has been silent for as long as it ran has given way to other work, such as a layout.
	if time.Since(g.reported) > min(g.reported.Sub(g.began), longestLull) {
		g.news = "working"
	}
	if g.bar == nil {
		g.bar = progressbar.NewOptions(-1, progressbar.OptionSetWriter(g.terminal), progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionSetElapsedTime(false))
	}
	_, allocated := bounds.HeapSizes()
	g.bar.Describe(fmt.Sprintf("%s, %s, %v", g.news, english.Bytes(allocated), time.Since(g.began).Truncate(time.Second)))
	_ = g.bar.Add(1) // a gauge that cannot be drawn is no reason to stop
}

// Clear rubs the gauge out for a moment, so that something else can be written.
func (g *Gauge) Clear() {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.rubOut()
}

func (g *Gauge) rubOut() {
	if g.bar != nil {
		_ = g.bar.Clear()
	}
	g.bar, g.quiet = nil, time.Now()
}

func (g *Gauge) hold(held bool) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.rubOut()
	g.held = held
}

// A sharedScreen is output that may reach the gauge's terminal, by itself or through a pager, and so puts the gauge aside.
type sharedScreen struct {
	io.Writer
	gauge *Gauge
}

func (s sharedScreen) Write(data []byte) (int, error) {
	s.gauge.hold(true)
	defer s.gauge.hold(len(data) > 0 && data[len(data)-1] != '\n')
	return s.Writer.Write(data)
}
