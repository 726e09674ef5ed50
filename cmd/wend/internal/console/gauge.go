package console

import (
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"

	"example.com/wend/cmd/wend/internal/bounds"
	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// A Gauge shows on a terminal how a long search is getting on. Its zero value shows nothing.
type Gauge struct {
	mutex       sync.Mutex
	terminal    *os.File
	began, last time.Time
	bar         *progressbar.ProgressBar
}

// Watch makes the gauge show on a file, if that is a terminal.
func (g *Gauge) Watch(terminal *os.File) {
	if IsTerminal(terminal) && os.Getenv("TERM") != "dumb" {
		g.terminal, g.began = terminal, time.Now()
	}
}

// Show draws the gauge, unless the search is young or it has just been drawn.
func (g *Gauge) Show(p stategraph.Progress) {
	const delay, interval = time.Second, 100 * time.Millisecond
	g.mutex.Lock()
	defer g.mutex.Unlock()
	elapsed := time.Since(g.began)
	if g.terminal == nil || elapsed < delay || time.Since(g.last) < interval {
		return
	}
	g.last = time.Now()
	if g.bar == nil {
		g.bar = progressbar.NewOptions(-1, progressbar.OptionSetWriter(g.terminal), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	_, allocated := bounds.HeapSizes()
	text := fmt.Sprintf("%s, %s a second, %s", english.Count(p.States, "state"), english.Rounded(float64(p.States)/elapsed.Seconds()), english.Bytes(allocated))
	if p.Layer > 0 {
		text = fmt.Sprintf("layer %d, %s", p.Layer, text)
	}
	g.bar.Describe(text)
	_ = g.bar.Add(1) // a gauge that cannot be drawn is no reason to stop
}

// Clear rubs the gauge out, so that something else can be written.
func (g *Gauge) Clear() {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.bar != nil {
		_ = g.bar.Clear()
		g.bar = nil
	}
}
