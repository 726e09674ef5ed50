package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/wend/internal/spill"
)

// A simulation is an object store in memory. It fails its test at once if the manifest
// goes back, or names a shard that is not there, or is replaced faster than GCS allows.
type simulation struct {
	t       *testing.T
	mutex   sync.Mutex
	objects map[string][]byte
	clients map[string]client
	// layers and written are those of the manifest, and writer is the client that wrote it.
	layers  int
	written time.Time
	writer  string
}

const simulatedPrefix = "folder/"

func newSimulation(t *testing.T) *simulation {
	s := &simulation{t: t, objects: map[string][]byte{}, clients: map[string]client{}}
	schemes["sim"] = func(_ context.Context, name string) (bucket, error) {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		return s.clients[name], nil
	}
	return s
}

// A hook may delay or refuse a request. It is called again with "answer" once a write has been made.
type hook func(verb, key string) error

// folder returns a new client's URL for the one folder.
func (s *simulation) folder(h hook) string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if h == nil {
		h = func(string, string) error { return nil }
	}
	name := fmt.Sprint("client", len(s.clients))
	s.clients[name] = client{s, name, h}
	return "sim://" + name + "/" + simulatedPrefix
}

var shardName = regexp.MustCompile(`[0-9a-f-]+\.shard`)

func (s *simulation) checkManifest() {
	data := s.objects[simulatedPrefix+spill.ManifestName]
	var m struct{ Census struct{ Layers []int64 } }
	if _ = json.Unmarshal(data, &m); len(m.Census.Layers) < s.layers {
		s.t.Errorf("the manifest went from %d layers to %d", s.layers, len(m.Census.Layers))
	}
	s.layers = len(m.Census.Layers)
	for _, name := range shardName.FindAll(data, -1) {
		if _, ok := s.objects[simulatedPrefix+string(name)]; !ok {
			s.t.Errorf("the manifest names %s, which is gone", name)
		}
	}
}

// versionOf depends only on the contents, as S3's does, which is the harder case.
func (s *simulation) versionOf(key string) version {
	if data, ok := s.objects[key]; ok {
		return version("v" + string(data))
	}
	return ""
}

type client struct {
	*simulation
	name string
	hook hook
}

func (c client) Close() error { return nil }

func (c client) request(ctx context.Context, verb, key string, do func() error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := c.hook(verb, key); err != nil {
		return err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return do()
}

func (c client) read(ctx context.Context, key string, offset int64) (body io.ReadCloser, v version, err error) {
	err = c.request(ctx, "read", key, func() error {
		if v = c.versionOf(key); v == "" {
			return fs.ErrNotExist
		}
		body = io.NopCloser(bytes.NewReader(c.objects[key][offset:]))
		return nil
	})
	return body, v, err
}

func (c client) write(ctx context.Context, key string, over *version, write func(io.Writer) error) (v version, err error) {
	var data bytes.Buffer
	if err := write(&data); err != nil {
		return "", err
	}
	err = c.request(ctx, "write", key, func() error {
		if over != nil && *over != c.versionOf(key) {
			return errChanged
		}
		c.objects[key] = data.Bytes()
		v = c.versionOf(key)
		if strings.HasSuffix(key, spill.ManifestName) {
			if isClaim := bytes.HasSuffix(data.Bytes(), []byte("\n\n")); !isClaim && c.writer == c.name && time.Since(c.written) < time.Second {
				c.t.Errorf("the manifest was replaced after %v", time.Since(c.written))
			}
			c.written, c.writer = time.Now(), c.name
			c.checkManifest()
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	return v, c.hook("answer", key)
}

func (c client) list(ctx context.Context, prefix string) (keys []string, err error) {
	err = c.request(ctx, "list", prefix, func() error {
		keys = slices.Sorted(maps.Keys(c.objects))
		return nil
	})
	return keys, err
}

func (c client) remove(ctx context.Context, key string) error {
	return c.request(ctx, "remove", key, func() error {
		delete(c.objects, key)
		c.checkManifest()
		return nil
	})
}
