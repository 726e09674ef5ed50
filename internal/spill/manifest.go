package spill

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/wend/internal/lazy"
)

const (
	// format is the version of the manifest, the shards and the keys in them.
	format      = 1
	shardEnding = ".shard"
	// ManifestName is the one file that a census replaces.
	ManifestName = "wend-census.json"
	// ReceiptEnding follows a task's name, for a file in which a [Runner] may pass back its result.
	ReceiptEnding = ".receipt"
)

// A manifest is how far a census has got. Only what it names counts.
type manifest struct {
	// Identity is the caller's name for the puzzle, and Fingerprint a hash of how it begins.
	Identity    string `json:"identity"`
	Fingerprint string `json:"fingerprint"`
	// Layers has the widths so far. Frontier is the last layer, or is empty if there are no more.
	Layers   []int64 `json:"layers"`
	Frontier List    `json:"frontier"`
	// Earlier has the states before the frontier that a move may lead back to.
	Earlier []List `json:"earlier"`
	// Audit is there while an audited census is unfinished.
	Audit *audit `json:"audit,omitempty"`
}

// A sealed manifest is its file.
type sealed struct {
	Format int             `json:"format"`
	SHA256 string          `json:"sha256"`
	Census json.RawMessage `json:"census"`
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// loadManifest returns the one in a store, which must be of the same census as a fresh one. If there is none it saves that.
func loadManifest(ctx context.Context, store Store, fresh manifest) (m manifest, err error) {
	data, err := ReadFile(ctx, store, ManifestName)
	if errors.Is(err, fs.ErrNotExist) {
		return fresh, fresh.save(ctx, store)
	}
	if err != nil {
		return m, err
	}
	var s sealed
	switch err := json.Unmarshal(data, &s); {
	case s.Format > format:
		return m, fmt.Errorf("%v holds a census in format %d, and this version of wend reads only up to %d", store, s.Format, format)
	case err != nil, s.Format != format, digest(s.Census) != s.SHA256, json.Unmarshal(s.Census, &m) != nil:
		return m, damaged(store, ManifestName)
	case m.Identity != fresh.Identity:
		return m, fmt.Errorf("%v holds another census, of %s: choose a new folder", store, cmp.Or(m.Identity, "a puzzle with no name"))
	case m.Fingerprint != fresh.Fingerprint:
		return m, fmt.Errorf("%v holds another census, with other rules or another start: choose a new folder", store)
	}
	return m, nil
}

// save makes the manifest count. Its shards must have been written as durable.
func (m manifest) save(ctx context.Context, store Store) error {
	census, err := json.Marshal(m)
	if err = cmp.Or(err, store.Sync(ctx)); err != nil {
		return err
	}
	err = store.Write(ctx, ManifestName, true, func(w io.Writer) error {
		return json.NewEncoder(w).Encode(sealed{format, digest(census), census})
	})
	if err != nil {
		return err
	}
	return store.Sync(ctx)
}

// ReadFile returns the whole of a file.
func ReadFile(ctx context.Context, store Store, name string) ([]byte, error) {
	file, err := store.Open(ctx, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

// prefix begins the name of every shard, so that no one else's file is taken for one.
func (m manifest) prefix() string { return digest([]byte(m.Identity + m.Fingerprint))[:12] }

// writtenName matches the name of a file that some census has written, and captures its prefix unless it is the manifest.
var writtenName = lazy.Regexp(`^(?:([0-9a-f]+)(?:-\d+)+\.(?:shard|receipt)|` + regexp.QuoteMeta(ManifestName) + `)(?:\.\d+\.tmp)?$`)

// sweep removes the files that this census has written, but for those of the manifest
// and of some other lists. It returns the size of what is left.
func (m manifest) sweep(ctx context.Context, store Store, others ...List) (bytes int64, err error) {
	needed := map[string]bool{ManifestName: true}
	for _, s := range slices.Concat(slices.Concat(m.Earlier, others, []List{m.Frontier})...) {
		needed[s.Name], bytes = true, bytes+s.Bytes
	}
	prefix := m.prefix()
	// The list is taken first, so it has no file of a census that takes the folder later.
	names, err := store.List(ctx)
	if err != nil {
		return bytes, err
	}
	const removalsAtOnce = 16 // an object store is slow to answer each
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(removalsAtOnce)
	for _, name := range names {
		parts := writtenName().FindStringSubmatch(name)
		isOwn := parts != nil && (parts[1] == "" || parts[1] == prefix)
		if isOwn && !needed[name] {
			group.Go(func() error { return store.Remove(ctx, name) })
		}
	}
	return bytes, group.Wait()
}
