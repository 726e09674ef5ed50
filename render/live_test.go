package render

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// counting has no end, and its goal lies beyond any opening.
func counting() *puzzles.Puzzle {
	return puzzles.New(puzzles.Rules[int]{Space: stategraph.Space[int]{
		Starts: []int{0},
		Goal:   func(n int) bool { return n == 5000 },
		Next:   func(dst []int, n int) []int { return append(dst, n+1) },
	}})
}

func TestLiveGuardsItself(t *testing.T) {
	live := NewLive(stategraph.Limits{}.Within(1000), error.Error)
	if err := live.Show(t.Context(), counting(), Options{}); err != nil {
		t.Fatal(err)
	}
	ask := func(request, body string, change func(*http.Request)) *httptest.ResponseRecorder {
		method, path, _ := strings.Cut(request, " ")
		r, w := httptest.NewRequestWithContext(t.Context(), method, "http://127.0.0.1:7878"+path, strings.NewReader(body)), httptest.NewRecorder()
		if change != nil {
			change(r)
		}
		live.ServeHTTP(w, r)
		return w
	}
	_, edition, _ := strings.Cut(ask("GET /graph", "", nil).Body.String(), `"edition":`)
	about := func(states string) string { return fmt.Sprintf(`{"states":[%s],"edition":%s`, states, edition) }
	host := func(name string) func(*http.Request) { return func(r *http.Request) { r.Host = name } }
	origin := func(name string) func(*http.Request) { return func(r *http.Request) { r.Header.Set("Origin", name) } }
	for name, c := range map[string]struct {
		request, body string
		change        func(*http.Request)
		want          int
	}{
		"the page":        {"GET /", "", host("localhost:7878"), http.StatusOK},
		"moves":           {"POST /moves", about("0,40"), origin("http://127.0.0.1:7878"), http.StatusOK},
		"another host":    {"GET /graph", "", host("localhost.example:7878"), http.StatusForbidden},
		"another origin":  {"POST /moves", about("0"), origin("http://127.0.0.1:7879"), http.StatusForbidden},
		"a file's origin": {"GET /news", "", origin("null"), http.StatusForbidden},
		"a file":          {"GET /live_test.go", "", nil, http.StatusNotFound},
		"no JSON":         {"POST /moves", "0", nil, http.StatusBadRequest},
		"many states":     {"POST /moves", about(strings.Repeat("0,", 300) + "0"), nil, http.StatusRequestEntityTooLarge},
		"a long body":     {"POST /moves", strings.Repeat(" ", 1<<20), nil, http.StatusRequestEntityTooLarge},
		"no such state":   {"POST /hint", about("-1"), nil, http.StatusNotFound},
		"an old edition":  {"POST /hint", `{"states":[0],"edition":"old"}`, nil, http.StatusConflict},
		"beyond a limit":  {"POST /hint", about("0"), nil, http.StatusServiceUnavailable},
	} {
		if w := ask(c.request, c.body, c.change); w.Code != c.want {
			t.Errorf("%s: got %d %.100s, want %d", name, w.Code, w.Body, c.want)
		}
	}
}

func TestPrivateAnswersNothingWithoutItsSecret(t *testing.T) {
	live := NewLive(stategraph.Limits{}, error.Error)
	if err := live.Show(t.Context(), chain(), Options{}); err != nil {
		t.Fatal(err)
	}
	handler, path := live.Private([]byte("key"))
	_, other := live.Private([]byte("another key"))
	secret := strings.Trim(path, "/")
	get := func(path string) *httptest.ResponseRecorder {
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "http://localhost"+path, nil))
		return w
	}
	for _, wrong := range []string{"", "/", "/graph", "/news", other, other + "graph", path[:20], "/" + secret + "0/", "/" + path, "/x/.." + path} {
		if w := get(wrong); w.Code != http.StatusNotFound || strings.Contains(fmt.Sprint(w.Header(), w.Body), secret) {
			t.Errorf("%s: got %d %v %.100s", wrong, w.Code, w.Header(), w.Body)
		}
	}
	for _, right := range []string{path, path + "graph"} {
		if w := get(right); w.Code != http.StatusOK || w.Header().Get("Referrer-Policy") != "no-referrer" {
			t.Errorf("%s: got %d %v", right, w.Code, w.Header())
		}
	}
	if to := get("/" + secret).Header().Get("Location"); to != path {
		t.Errorf("without its last slash, the address leads to %q", to)
	}
}

func TestLiveTellsOfAFailureUntilTheNextPuzzle(t *testing.T) {
	live := NewLive(stategraph.Limits{}, error.Error)
	server := httptest.NewServer(live)
	defer server.Close()
	news := func() string {
		page, _, err := websocket.Dial(t.Context(), server.URL+"/news", nil) //nolint:bodyclose // Dial closes it
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = page.CloseNow() }()
		_, text, _ := page.Read(t.Context())
		return string(text)
	}
	for range 2 {
		if err := live.Show(t.Context(), chain(), Options{}); err != nil {
			t.Fatal(err)
		}
		if got := news(); !strings.Contains(got, `"failure":""`) {
			t.Errorf("after a puzzle, the news is %s", got)
		}
		live.Fail(errors.New("a.star:3: no"))
		if got := news(); !strings.Contains(got, "a.star:3: no") {
			t.Errorf("after a failure, the news is %s", got)
		}
	}
}

func TestPageKeepsLabelsOutOfItsMarkup(t *testing.T) {
	page := string(write(t, show(t, chain(), puzzles.WholeView, Options{}), HTML))
	if strings.Contains(page, awkward[2]) || strings.Contains(page, awkward[6]) || !strings.Contains(page, "<title>&lt;b&gt;&amp;amp;") {
		t.Error("the page has users' text as it was given")
	}
}
