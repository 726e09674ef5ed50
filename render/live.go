package render

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/explorer"
	"example.com/wend/stategraph"
)

// MostExplored is the most states that an HTML page can hold and stay usable.
const MostExplored = 250_000

// ErrTooLargeToExplore reports a graph of more than [MostExplored] states. It matches [stategraph.ErrLimit].
var ErrTooLargeToExplore = fmt.Errorf("%w: a page can hold %s states", stategraph.ErrLimit, english.Number(MostExplored))

// Live is the [HTML] page as an [http.Handler], for the root of a server on the loopback
// interface. It finds moves and hints as the reader needs them, so a puzzle may be of any
// size. It refuses requests to any name but this machine's own, and those from other pages.
// Like any handler it serves whoever can reach it: [Live.Private] keeps out the machine's other users.
type Live struct {
	server *explorer.Server
	limits stategraph.Limits
}

// NewLive returns a page whose searches keep to the limits. It words errors for the reader with explain.
func NewLive(limits stategraph.Limits, explain func(error) string) *Live {
	return &Live{explorer.NewServer(limits, explain), limits}
}

func (l *Live) ServeHTTP(w http.ResponseWriter, r *http.Request) { l.server.ServeHTTP(w, r) }

// Private returns a handler that serves the page under a secret path and answers nothing else, and
// that path. The key should be random, and the same key gives the same path. Call it only
// once the server has its port, so that it does nothing for whoever had that port before.
func (l *Live) Private(key []byte) (handler http.Handler, path string) {
	return explorer.Guard(l.server, key)
}

// Begin shows that a new version of the puzzle is being read, until it is shown or fails, and takes away the notes on the last.
func (l *Live) Begin() { l.server.Begin() }

// Note shows a note on the latest version.
func (l *Live) Note(text string) { l.server.Note(text) }

// Fail shows an error over the puzzle, until the next is shown.
func (l *Live) Fail(err error) { l.server.Fail(err) }

// Verify checks the puzzle that was last shown, and puts the verdicts on the page, with counterexamples to step
// through. What the specification lacks is taken from the puzzle's own, and with no property there is no verdict.
func (l *Live) Verify(ctx context.Context, spec puzzles.Specification) error {
	return l.server.Verify(ctx, spec)
}

// Show puts a puzzle in the place of the last, in every page that is open. Its
// map is the whole graph if a page can hold that, and otherwise its opening.
// Requests wait until there is something to show.
func (l *Live) Show(ctx context.Context, p *puzzles.Puzzle, o Options) error {
	pack := func(g *puzzles.Graph, err error) (*explorer.Data, error) {
		if err != nil {
			return nil, err
		}
		scene, err := New(g, o)
		if err != nil {
			return nil, err
		}
		return scene.explorerPage(ctx)
	}
	showOpening := sync.OnceValue(func() error {
		data, err := pack(p.Opening(ctx, l.limits))
		if err != nil {
			return err
		}
		return l.server.Show(data, true)
	})
	// A reader is given the opening until the whole is ready, and sooner if they are waiting for a change.
	longestWait := time.Second
	if l.server.IsShowing() {
		longestWait = 400 * time.Millisecond
	}
	interim := time.AfterFunc(longestWait, func() { _ = showOpening() }) // the whole meets any failure too
	data, err := pack(p.Show(ctx, puzzles.View{Kind: puzzles.WholeView}, l.limits.Within(MostExplored)))
	if !interim.Stop() {
		_ = showOpening() // which must not finish after the whole
	}
	if errors.Is(err, stategraph.ErrLimit) {
		defer l.server.Settle()
		return showOpening()
	} else if err != nil {
		return err
	}
	return l.server.Show(data, false)
}
