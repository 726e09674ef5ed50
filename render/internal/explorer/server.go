package explorer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/wend/stategraph"
)

// The bounds on a request.
const (
	mostBytes    = 16 << 10
	mostExpanded = 256
	glance       = 1500 * time.Millisecond
	patience     = 30 * time.Second
)

// A Server serves the page live, to this machine only.
type Server struct {
	limits  stategraph.Limits
	explain func(error) string
	routes  *http.ServeMux
	// solving is held during a search, so that only one takes memory at a time.
	solving chan struct{}

	mu      sync.Mutex
	session *session
	failure string
	// verdicts are those on the session's puzzle, and are nil until it has been verified.
	verdicts []verdict
	changed  chan struct{} // is closed at the next change
}

// NewServer returns a server whose searches keep to the limits, and whose errors are worded by explain.
func NewServer(limits stategraph.Limits, explain func(error) string) *Server {
	s := &Server{limits: limits, explain: explain, routes: http.NewServeMux(), solving: make(chan struct{}, 1), changed: make(chan struct{})}
	s.routes.HandleFunc("GET /{$}", s.servePage)
	s.routes.HandleFunc("GET /news", s.serveNews)
	s.routes.HandleFunc("GET /graph", s.serveGraph)
	s.routes.Handle("POST /moves", s.answer(s.moves))
	s.routes.Handle("POST /hint", s.answer(s.hint))
	return s
}

// Show has every open page show the data, in place of any failure.
func (s *Server) Show(data *Data) error {
	e, err := newSession(strconv.FormatInt(time.Now().UnixNano(), 36), data)
	if err == nil {
		s.change(func() { s.session, s.failure, s.verdicts = e, "", nil })
	}
	return err
}

// Fail has every open page show an error, over what it has.
func (s *Server) Fail(err error) { s.change(func() { s.failure = s.explain(err) }) }

// IsShowing reports whether there is anything to see.
func (s *Server) IsShowing() bool {
	e, _, _ := s.now()
	return e != nil
}

func (s *Server) change(alter func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	alter()
	close(s.changed)
	s.changed = make(chan struct{})
}

func (s *Server) now() (e *session, failure string, changed <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.session, s.failure, s.changed
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'")
	w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
	switch origin := r.Header.Get("Origin"); {
	case !isLoopback(r.Host): // as when another site's name is pointed at this machine
		http.Error(w, "this server answers only as localhost", http.StatusForbidden)
	case origin != "" && origin != "http://"+r.Host:
		http.Error(w, "this server answers only its own page", http.StatusForbidden)
	default:
		s.serveOnceShowing(w, r)
	}
}

func (s *Server) serveOnceShowing(w http.ResponseWriter, r *http.Request) {
	for {
		e, failure, changed := s.now()
		if e != nil {
			s.routes.ServeHTTP(w, r)
			return
		} else if failure != "" {
			http.Error(w, failure, http.StatusServiceUnavailable)
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && address.IsLoopback()
}

func (s *Server) servePage(w http.ResponseWriter, _ *http.Request) {
	e, _, _ := s.now()
	head, tail := pageFor(e.title)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = io.WriteString(w, strings.Replace(head, "connect-src 'none'", "connect-src 'self'", 1)+tail)
}

func (s *Server) serveGraph(w http.ResponseWriter, _ *http.Request) {
	e, _, _ := s.now()
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(e.data)
}

// serveNews sends an event at once, and another at each change.
func (s *Server) serveNews(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		s.mu.Lock()
		news, _ := json.Marshal(map[string]any{"edition": s.session.name, "failure": s.failure, "verdicts": s.verdicts})
		changed := s.changed
		s.mu.Unlock()
		fmt.Fprintf(w, "data: %s\n\n", news)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

// A question is about some states of the session that Edition names.
type question struct {
	Edition string `json:"edition"`
	States  []int  `json:"states"`
	// Patient says that the reader has asked, and will wait.
	Patient bool `json:"patient"`
}

func (s *Server) answer(work func(context.Context, *session, question) (*patch, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var q question
		err := json.NewDecoder(http.MaxBytesReader(w, r.Body, mostBytes)).Decode(&q)
		_, isLong := errors.AsType[*http.MaxBytesError](err)
		switch e, _, _ := s.now(); {
		case isLong || len(q.States) > mostExpanded:
			http.Error(w, "the request is too large", http.StatusRequestEntityTooLarge)
		case err != nil || len(q.States) == 0:
			http.Error(w, "the request must be JSON that lists some states", http.StatusBadRequest)
		case q.Edition != e.name:
			http.Error(w, "the puzzle has changed", http.StatusConflict)
		default:
			ctx, cancel := within(r.Context(), patience)
			defer cancel()
			p, err := work(ctx, e, q)
			s.reply(w, p, err)
		}
	}
}

func within(ctx context.Context, wait time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, wait, fmt.Errorf("%w: the search would take more than %v", stategraph.ErrLimit, wait))
}

func (s *Server) reply(w http.ResponseWriter, p *patch, err error) {
	switch {
	case errors.Is(err, errUnknownState):
		http.Error(w, err.Error(), http.StatusNotFound)
	case errors.Is(err, stategraph.ErrLimit), errors.Is(err, context.DeadlineExceeded):
		http.Error(w, s.explain(err), http.StatusServiceUnavailable)
	case err != nil:
		http.Error(w, s.explain(err), http.StatusUnprocessableEntity)
	default:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(p) // it fails only if the page has gone
	}
}

func (s *Server) moves(ctx context.Context, e *session, q question) (*patch, error) {
	return e.expand(ctx, q.States)
}

func (s *Server) hint(ctx context.Context, e *session, q question) (*patch, error) {
	if !q.Patient {
		var cancel context.CancelFunc
		ctx, cancel = within(ctx, glance)
		defer cancel()
	}
	select {
	case s.solving <- struct{}{}:
		defer func() { <-s.solving }()
		return e.advise(ctx, q.States[0], s.limits)
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}
