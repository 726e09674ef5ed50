package render

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"example.com/wend/internal/testenv"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/hanoi"
)

// A tab is the explorer in headless Chromium. Any console message, exception or request fails the test.
type tab struct {
	*testing.T
	run func(...chromedp.Action[chromedp.Void])
}

func explore(t *testing.T, p *puzzles.Puzzle, fragment string) tab {
	t.Helper()
	path := filepath.Join(t.TempDir(), "page.html")
	if err := show(t, p, puzzles.WholeView, Options{}).Save(t.Context(), path); err != nil {
		t.Fatal(err)
	}
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testenv.Program(t, "chromium")), chromedp.WindowSize(1280, 900), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))...)
	ctx, _ = chromedp.NewContext(ctx)
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	var listeners sync.WaitGroup
	listeners.Go(func() {
		for message, err := range messages {
			if err == nil {
				t.Errorf("the page logged %v", message)
			}
		}
	})
	listeners.Go(func() {
		for event, err := range requests {
			if err == nil && !strings.HasSuffix(event.Request.URL, "page.html") && !strings.HasPrefix(event.Request.URL, "data:") {
				t.Errorf("the page asked for %s", event.Request.URL)
			}
		}
	})
	t.Cleanup(func() {
		_ = chromedp.Cancel(ctx)
		stop()
		listeners.Wait()
	})
	page := tab{t, func(actions ...chromedp.Action[chromedp.Void]) {
		t.Helper()
		if err := chromedp.Do(ctx, actions...); err != nil {
			t.Fatal(err)
		}
	}}
	page.run(chromedp.Navigate("file://"+path+fragment), chromedp.WaitReady(chromedp.CSS("body[data-ready]")))
	return page
}

func (p tab) click(selector string) { p.run(chromedp.Click(chromedp.CSS(selector))) }

func (p tab) await(condition string) {
	p.Helper()
	p.run(func(ctx context.Context, target *chromedp.Target) (done chromedp.Void, err error) {
		if _, err = chromedp.Poll[bool](condition)(ctx, target); err != nil {
			err = fmt.Errorf("%s: %w", condition, err)
		}
		return done, err
	})
}

func (p tab) awaitText(id, text string) {
	p.Helper()
	p.await(fmt.Sprintf("document.getElementById(%q).textContent.includes(%q)", id, text))
}

func TestExplorer(t *testing.T) {
	page := explore(t, must(hanoi.New(hanoi.Options{})), "#state=1")
	page.awaitText("label", "BAA")
	page.click("#restart")
	page.click("#moves .good")
	page.awaitText("label", "CAA")
	page.await(`location.hash.startsWith("#state=2&")`)
	page.click("#undo")
	page.awaitText("facts", "7 to the goal")

	// A close-up puts the current state in the middle, where a click finds it again.
	page.click("#close-up")
	page.click("#step")
	page.awaitText("label", "CAA")
	page.click("#graph")
	page.awaitText("label", "AAA")

	page.click("#pin")
	page.run(chromedp.SendKeys(chromedp.CSS("#find"), "bbb\r"))
	page.awaitText("route", "7 moves from AAA")

	page.run(chromedp.SetValue(chromedp.CSS("#speed"), "100"))
	for i, method := range []string{"Breadth-first", "Bidirectional", "A*", "Depth-first"} {
		page.run(chromedp.SetValue(chromedp.CSS("#method"), method))
		page.click("#watch")
		want := map[bool]string{true: "7 moves", false: " moves"}[i < 3]
		page.await(fmt.Sprintf(`document.getElementById("count-rows").rows[%d]?.cells[2].textContent.endsWith(%q)`, i, want))
	}

	page.click("#pin")
	page.click("#theme")
	page.click("#play")
	page.awaitText("facts", "a goal")
}

func TestExplorerKeepsLabelsAsText(t *testing.T) {
	page := explore(t, chain(), "#state=6")
	page.awaitText("label", awkward[6])
	page.awaitText("title", awkward[2])
}
