package console

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/wend/stategraph"
)

func TestTheGaugeShowsWheneverTheScreenHasBeenStill(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var gauge Gauge
		var terminal strings.Builder
		stop := gauge.watch(&terminal)
		defer stop()
		want := func(after time.Duration, text string) {
			t.Helper()
			gauge.mutex.Lock()
			terminal.Reset()
			gauge.mutex.Unlock()
			time.Sleep(after)
			synctest.Wait()
			if got := terminal.String(); !strings.Contains(got, text) || text == "" && got != "" {
				t.Errorf("after %v it shows %q, not %q", after, got, text)
			}
		}
		want(900*time.Millisecond, "")
		want(1100*time.Millisecond, "working")
		gauge.Show(stategraph.Progress{Layer: 3, States: 4000})
		want(time.Second, "layer 3, 4,000 states, 2,000 a second")
		want(time.Minute, "working")

		out := sharedScreen{io.Discard, &gauge}
		_, _ = io.WriteString(out, "half a ")
		want(time.Minute, "")
		_, _ = io.WriteString(out, "line\n")
		want(900*time.Millisecond, "")
		want(time.Second, "working")
	})
}
