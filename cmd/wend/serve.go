package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/cmd/wend/internal/sandbox/cache"
	"example.com/wend/cmd/wend/internal/watch"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
	"example.com/wend/render"
)

const usualPort = 7878

// A service is the live explorer of one call.
type service struct {
	*call
	port    int
	open    bool
	options render.Options
	spec    *puzzles.Specification
	live    *render.Live
	// watched are the files that the puzzle is read from.
	watched []string
	// running has what ends each of the rules that may be on the page. Only the load in progress uses it.
	running []context.CancelFunc
}

func bindServe(f *flags.Set, _ *entry) action {
	s := &service{port: usualPort}
	f.Number(&s.port, "port", 0, fmt.Sprintf("listen on this machine's port `N`; 0 takes a free one (default %d, if it is free)", usualPort))
	f.Toggle(&s.open, "open", "open the page once it is ready")
	f.Text((*string)(&s.options.Theme), "theme", "begin in these `COLOURS`: light or dark (default: the browser's)")
	f.Text(&s.options.Title, "title", "head the page with this `TEXT`")
	s.spec = bindSpecification(f)
	return func(ctx context.Context, c *call) (int, error) {
		s.call = c
		if c.symmetry && s.spec.Properties != nil {
			return 0, errSymmetricProperties
		}
		if err := s.options.Check(); err != nil {
			return 0, err
		}
		return exit.Done, s.serve(ctx)
	}
}

// serve goes on until the context ends.
func (s *service) serve(ctx context.Context) error {
	listener, err := s.listen(ctx)
	if err != nil {
		return err
	}
	defer listener.Close()
	if s.watched, err = s.filesToWatch(ctx); err != nil {
		return err
	}
	saved := watch.Files(ctx, s.watched)
	limits := s.limits
	limits.Bytes /= 2 // a search must reach its limit before the process does
	s.live = render.NewLive(limits, s.explainWithLine)
	first := s.begin(ctx)
	defer first.giveUp()
	if err := first.await(); err != nil {
		return err
	}
	const slowest = 10 * time.Second
	handler, path := s.live.Private(s.key(listener.Addr()))
	server := &http.Server{
		Handler: handler, ReadTimeout: slowest, MaxHeaderBytes: 64 << 10, DisableGeneralOptionsHandler: true,
		BaseContext: func(net.Listener) context.Context { return ctx }, // so that pages hear of the end before the port is free
	}
	defer server.Close()
	serving, fail := context.WithCancelCause(ctx)
	go func() { fail(server.Serve(listener)) }()

	url := "http://" + listener.Addr().String() + path
	s.print(report.Serving(url))
	if s.open {
		defer s.openPrivately(ctx, url)()
	}
	s.follow(serving, first, saved)
	return context.Cause(serving)
}

// key is the same at each run, so that an open page outlives a restart. It differs for each port,
// so that what is sent to one by mistake opens no other.
func (s *service) key(address net.Addr) []byte {
	key, err := userKey(cache.Home())
	if err != nil {
		s.Note("the address holds for this run only, since its secret cannot be kept: %v", err)
		key = []byte(rand.Text())
	}
	return append(key, address.String()...)
}

func (s *service) listen(ctx context.Context) (net.Listener, error) {
	const highestPort = 65535
	if s.port > highestPort {
		return nil, fmt.Errorf("--port must be at most %d", highestPort)
	}
	var config net.ListenConfig
	listener, err := config.Listen(ctx, "tcp", "127.0.0.1:"+strconv.Itoa(s.port))
	if err != nil && !s.flags.Given("port") {
		listener, err = config.Listen(ctx, "tcp", "127.0.0.1:0")
	}
	if failure, ok := errors.AsType[*os.SyscallError](err); ok {
		return nil, fmt.Errorf("cannot listen on port %d: %w (--port 0 takes a free one)", s.port, failure.Err)
	}
	return listener, err
}

// filesToWatch returns all that the puzzle is read from, unless some of that can be read only once.
func (s *service) filesToWatch(ctx context.Context) ([]string, error) {
	files, err := s.request.ReadFiles(note.Listen(ctx, nil), s.env()) // its notes come when it is built
	if err != nil {
		return nil, err
	}
	paths := slices.Sorted(maps.Keys(files))
	isPipe := func(path string) bool {
		info, err := os.Stat(path)
		return path == "-" || err != nil || !info.Mode().IsRegular()
	}
	if slices.ContainsFunc(paths, isPipe) {
		s.request.Files, paths = files, nil
	}
	return paths, nil
}

var fileAndLine = lazy.Regexp(`^(.+?):(\d+): `)

// explainWithLine words an error for the page, where there is room to quote the line that it names.
func (s *service) explainWithLine(err error) string {
	message := s.explain(err)
	place := fileAndLine().FindStringSubmatch(message)
	if place == nil || !slices.Contains(s.watched, place[1]) {
		return message
	}
	wanted, _ := strconv.Atoi(place[2])
	data, _ := os.ReadFile(place[1]) // without it there is only no line to quote
	text, _ := textfile.Read(bytes.NewReader(data), int64(len(data)))
	if lines := strings.Split(text, "\n"); 0 < wanted && wanted <= len(lines) {
		const widest = 200
		message += fmt.Sprintf("\n\n%d | %.*s", wanted, widest, strings.TrimRight(lines[wanted-1], " \r"))
	}
	return message
}

// A load is the work of reading the puzzle and putting it on the page.
type load struct {
	// read is closed once the puzzle has been read, and ended is sent the outcome and then closed.
	read   chan struct{}
	ended  chan error
	cancel context.CancelFunc
}

func (s *service) begin(ctx context.Context) load {
	s.live.Begin()
	ctx = note.Listen(ctx, func(n note.Note) {
		s.tell(n)
		s.live.Note(flags.Spell(n))
	})
	ctx, retire := context.WithCancel(ctx) // a script or a program runs under ctx for as long as it is on the page
	showing, cancel := context.WithCancel(ctx)
	a := load{make(chan struct{}), make(chan error, 1), cancel}
	go func() {
		defer close(a.ended)
		_, err := ask(func(_ context.Context, _ *call, p subject) (report.Report, error) {
			close(a.read)
			if err := s.live.Show(showing, p.Puzzle, s.options); err != nil || s.symmetry {
				return report.Report{}, err
			}
			return report.Report{}, s.live.Verify(showing, *s.spec)
		})(ctx, s.call)
		if err == nil {
			for _, retireOlder := range s.running {
				retireOlder()
			}
			s.running = nil
		}
		s.running = append(s.running, retire)
		a.ended <- err
	}()
	return a
}

// await returns the outcome, unless the puzzle has been read and its graph is taking long.
func (a load) await() error {
	select {
	case err := <-a.ended:
		return err
	case <-a.read:
	}
	select {
	case err := <-a.ended:
		return err
	case <-time.After(time.Second):
		return nil
	}
}

func (a load) outcome() error { return <-a.ended }

func (a load) giveUp() {
	a.cancel()
	_ = a.outcome() // which no longer matters
}

// follow shows the puzzle anew each time that it is saved, and any failure to do so.
func (s *service) follow(ctx context.Context, latest load, saved <-chan struct{}) {
	defer func() { latest.giveUp() }()
	folder, _ := os.Getwd()
	returns := time.NewTicker(time.Second)
	defer returns.Stop()
	for ended := latest.ended; ; {
		select {
		case <-ctx.Done():
			return
		case err := <-ended:
			ended = nil
			if err != nil && ctx.Err() == nil {
				s.live.Fail(err)
				s.Note("%s", s.explain(err))
			}
		case <-returns.C: // the working folder may have been made anew, and relative paths would lead into the old one
			_ = os.Chdir(folder)
		case <-saved:
			latest.giveUp()
			latest = s.begin(ctx)
			ended = latest.ended
		}
	}
}
