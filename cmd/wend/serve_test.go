package main

import (
	"encoding/json"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"example.com/wend/cmd/wend/internal/exit"
)

// servedMoves serves the sample, and returns how many moves the server lists for its start.
func (t trial) servedMoves() int {
	cmd := exec.CommandContext(t.Context(), "wend", strings.Fields("serve "+t.args+" --port 0 --json")...)
	cmd.Dir = t.dir
	stdout, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal("cannot start the server")
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	var told struct {
		URL, Edition string
		States       struct{ Degrees []int }
	}
	if err := json.NewDecoder(stdout).Decode(&told); err != nil || !strings.HasPrefix(told.URL, "http://127.0.0.1:") {
		t.Fatalf("the server is at %q: %v", told.URL, err)
	}
	ask := func(method, path, body string) (isCurrent bool) {
		request, _ := http.NewRequestWithContext(t.Context(), method, told.URL+path, strings.NewReader(body))
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		if response.StatusCode == http.StatusConflict {
			return false
		}
		if err := json.NewDecoder(response.Body).Decode(&told); err != nil {
			t.Fatalf("%s gave %s: %v", path, response.Status, err)
		}
		return true
	}
	// On a slow machine the opening is served first, and the whole graph may replace it between two requests.
	for range 3 {
		if ask(http.MethodGet, "graph", "") && ask(http.MethodPost, "moves", `{"states": [0], "edition": "`+told.Edition+`"}`) {
			return told.States.Degrees[0]
		}
	}
	t.Fatal("the server's puzzle keeps changing")
	return 0
}

func TestTheKeyLastsUnlessOthersCouldReadIt(t *testing.T) {
	folder := t.TempDir()
	key := func() string {
		key, err := userKey(folder)
		if files, _ := os.ReadDir(folder); err != nil || len(key) == 0 || len(files) != 1 {
			t.Fatalf("got %q and %v, in %v", key, err, files)
		}
		return string(key)
	}
	first, path := key(), filepath.Join(folder, "serve-key")
	if key() != first {
		t.Error("the key changed")
	}
	if err := os.Chmod(path, 0o644); err != nil || runtime.GOOS != "windows" && key() == first {
		t.Error("a key that anyone could read is still in use", err)
	}
	if err := os.Truncate(path, 3); err != nil || len(key()) != len(first) {
		t.Error("a damaged key is still in use", err)
	}
}

func TestServeRefusesAPortThatIsTaken(t *testing.T) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	r := wend(t, t.TempDir(), "", "serve", "hanoi", "--port", strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	if r.status != exit.BadInput || !strings.Contains(r.stderr, "--port 0 takes a free one") {
		t.Errorf("got %+v", r)
	}
}
