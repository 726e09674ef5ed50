package explorer

import (
	"context"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// news is what every open page is told at each change. web/src/server.ts explains the fields.
type news struct {
	session *session

	Edition  string    `json:"edition"`
	Busy     bool      `json:"busy"`
	Failure  string    `json:"failure"`
	Notes    []string  `json:"notes"`
	Verdicts []verdict `json:"verdicts"`
}

// A bulletin holds the latest news.
type bulletin struct {
	mu      sync.Mutex
	latest  news
	changed chan struct{} // is closed at the next change
}

func (b *bulletin) change(alter func(*news)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	alter(&b.latest)
	close(b.changed)
	b.changed = make(chan struct{})
}

func (b *bulletin) now() (latest news, changed <-chan struct{}) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.latest, b.changed
}

// showing returns the session that pages are to show, if there is one yet.
func (b *bulletin) showing() *session {
	latest, _ := b.now()
	return latest.session
}

// IsShowing reports whether there is anything to see.
func (b *bulletin) IsShowing() bool { return b.showing() != nil }

// Begin says that a new version of the puzzle is being read.
func (b *bulletin) Begin() { b.change(func(n *news) { n.Busy, n.Notes = true, nil }) }

// Note adds to what is said of the latest version.
func (b *bulletin) Note(text string) { b.change(func(n *news) { n.Notes = append(n.Notes, text) }) }

// Show has every open page show the data, in place of any failure. If it is only
// an interim, a page may wait for the rest, so as not to lose its reader's place.
func (b *bulletin) Show(data *Data, isInterim bool) error {
	e, err := newSession(strconv.FormatInt(time.Now().UnixNano(), 36), data)
	if err == nil {
		b.change(func(n *news) { *n = news{session: e, Edition: e.name, Busy: isInterim, Notes: n.Notes} })
	}
	return err
}

// Settle says that nothing will follow the interim.
func (b *bulletin) Settle() { b.change(func(n *news) { n.Busy = false }) }

// Fail has every open page show an error, over what it has.
func (s *Server) Fail(err error) {
	failure := s.explain(err)
	s.change(func(n *news) { n.Failure, n.Busy = failure, false })
}

// serveNews sends the news at once, and again at each change. It uses a WebSocket because a
// browser allows only six other connections to a server, however many tabs want one.
func (b *bulletin) serveNews(w http.ResponseWriter, r *http.Request) {
	page, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = page.CloseNow() }()
	for ctx := page.CloseRead(r.Context()); context.Cause(ctx) == nil; {
		latest, changed := b.now()
		if wsjson.Write(ctx, page, latest) != nil {
			return
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}
