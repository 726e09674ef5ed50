package explorer

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// A guard hides a handler under a path that is a secret.
//
// While the server is down, anyone may take its port. So a page that has lost its server sends the
// secret to nobody who has not first met a challenge, and a challenge gives nothing of the secret away.
// web/src/server.ts is the other side.
type guard struct {
	secret string
	inner  http.Handler
	began  time.Time
}

// Guard returns a handler that serves another under a path that only the key can give, and that path.
func Guard(inner http.Handler, key []byte) (guarded http.Handler, path string) {
	secret := sign(string(key), "path")
	return &guard{secret, http.StripPrefix("/"+secret, inner), time.Now()}, "/" + secret + "/"
}

// sign returns 128 bits of a message's HMAC, in hexadecimal.
func sign(key, message string) string {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(message))
	return hex.EncodeToString(mac.Sum(nil)[:16])
}

func (g *guard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Referrer-Policy", "no-referrer")
	first, rest, hasSlash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	isSecret := hmac.Equal([]byte(first), []byte(g.secret))
	switch {
	case isSecret && hasSlash:
		g.inner.ServeHTTP(w, r)
	case isSecret: // the page's own requests are relative to a folder
		http.Redirect(w, r, "/"+g.secret+"/", http.StatusFound)
	case hmac.Equal([]byte(first), []byte(sign(g.secret, "challenge "+rest))):
		g.answer(w, rest)
	default:
		http.NotFound(w, r)
	}
}

// answer meets a challenge, which is the time that it was made in milliseconds, a dash and a random text.
func (g *guard) answer(w http.ResponseWriter, challenge string) {
	made, _, _ := strings.Cut(challenge, "-")
	if at, err := strconv.ParseInt(made, 10, 64); err != nil || at <= g.began.UnixMilli() {
		// It may have gone to whoever had the port before, who now wants its answer. A page that is hung up on asks again.
		panic(http.ErrAbortHandler)
	}
	_, _ = io.WriteString(w, sign(g.secret, "answer "+challenge))
}
