package explorer

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func TestOnlyAChallengeMadeSinceTheStartIsMet(t *testing.T) {
	before := time.Now()
	handler, path := Guard(http.NotFoundHandler(), []byte("key"))
	secret := strings.Trim(path, "/")
	server := httptest.NewServer(handler)
	defer server.Close()
	isMet := func(made time.Time, signer string) bool {
		challenge := fmt.Sprint(made.UnixMilli(), "-random")
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL+"/"+sign(signer, "challenge "+challenge)+"/"+challenge, nil)
		response, err := server.Client().Do(request)
		if err != nil {
			return false
		}
		defer response.Body.Close()
		answer, _ := io.ReadAll(response.Body)
		return string(answer) == sign(secret, "answer "+challenge)
	}
	since := time.Now().Add(time.Millisecond)
	if fresh, old, unsigned := isMet(since, secret), isMet(before, secret), isMet(since, "guess"); !fresh || old || unsigned {
		t.Errorf("met a fresh one: %v; an old one: %v; one without the secret: %v", fresh, old, unsigned)
	}
}
