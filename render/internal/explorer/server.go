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
	"strings"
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
	bulletin
	limits  stategraph.Limits
	explain func(error) string
	routes  *http.ServeMux
	// solving is held during a search, so that only one takes memory at a time.
	solving chan struct{}
}

// NewServer returns a server whose searches keep to the limits, and whose errors are worded by explain.
func NewServer(limits stategraph.Limits, explain func(error) string) *Server {
	s := &Server{limits: limits, explain: explain, routes: http.NewServeMux(), solving: make(chan struct{}, 1)}
	s.changed = make(chan struct{})
	s.routes.HandleFunc("GET /{$}", s.servePage)
	s.routes.HandleFunc("GET /news", s.serveNews)
	s.routes.HandleFunc("GET /graph", s.serveGraph)
	s.routes.Handle("POST /moves", s.answer(s.moves))
	s.routes.Handle("POST /hint", s.answer(s.hint))
	return s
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
		latest, changed := s.now()
		if latest.session != nil {
			s.routes.ServeHTTP(w, r)
			return
		} else if latest.Failure != "" {
			http.Error(w, latest.Failure, http.StatusServiceUnavailable)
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
	head, tail := pageFor(s.showing().title)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = io.WriteString(w, strings.Replace(head, "connect-src 'none'", "connect-src 'self'", 1)+tail)
}

func (s *Server) serveGraph(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(s.showing().data)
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
		switch e := s.showing(); {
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
