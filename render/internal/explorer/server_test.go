package explorer

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/depict"
	"example.com/wend/stategraph"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// serveCounting serves a puzzle of counting from 0 to a goal, of which the page has only 0 and 1. Its
// states are met in order, so that each is its own number. It returns a way to ask about some.
func serveCounting(t *testing.T, goal int) (ask func(path, states string) *patchSeen) {
	t.Helper()
	p := puzzles.New(puzzles.Rules[int]{
		Space: stategraph.Space[int]{Starts: []int{0}, Goals: []int{goal}, Kind: stategraph.Directed},
		Moves: func(n int, add func(string, int)) { add("up", min(n+1, 1000)) },
	})
	g := must(p.Show(t.Context(), puzzles.View{Centre: "0"}, stategraph.Limits{}))
	drawing := must(arrange.Graph(t.Context(), must(depict.Diagram(g, depict.Hide{})), arrange.Options{}, arrange.Labels))
	server := NewServer(stategraph.Limits{}, error.Error)
	if err := server.Show(must(Pack(t.Context(), g, drawing, "")), false); err != nil {
		t.Fatal(err)
	}
	return func(path, states string) (seen *patchSeen) {
		body, w := fmt.Sprintf(`{"edition":%q,"states":[%s],"patient":true}`, server.showing().name, states), httptest.NewRecorder()
		server.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "http://localhost"+path, strings.NewReader(body)))
		_ = json.Unmarshal(w.Body.Bytes(), &seen) // a refusal leaves it nil
		return seen
	}
}

// A patchSeen is a patch as a page reads it.
type patchSeen struct {
	Numbers []int
	Rest    *rest
}

func TestStatesAreNumberedAsThePageComesToThem(t *testing.T) {
	ask := serveCounting(t, 5)
	if early := ask("/moves", "2"); early != nil {
		t.Errorf("a state that the page has not been told of gave %+v", early)
	}
	for _, c := range [][2]string{{"1", "[1 2]"}, {"2,0", "[2 3 0 1]"}, {"1", "[1 2]"}} {
		if got := fmt.Sprint(ask("/moves", c[0]).Numbers); got != c[1] {
			t.Errorf("the moves of %s concern %s, want %s", c[0], got, c[1])
		}
	}
}

func TestAHintListsTheWayOnAndSumsUpWhatIsTooLong(t *testing.T) {
	for goal, want := range map[int]string{4: "4 <nil>", 500: "401 &{99 99}", -1: "1 <nil>"} {
		hint := serveCounting(t, goal)("/hint", "1")
		if got := fmt.Sprint(len(hint.Numbers), hint.Rest); got != want {
			t.Errorf("to %d: got %s, want %s", goal, got, want)
		}
	}
}
