package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	dataflow "google.golang.org/api/dataflow/v1b3"

	"example.com/wend/internal/spill"
)

// A cloud serves as much of S3 and GCS as their clients ask for, and badly: it refuses the first
// request of each kind, and drops every download after a few bytes.
type cloud struct {
	*http.ServeMux
	url         string
	mutex       sync.Mutex
	objects     map[string][]byte
	generations map[string]int
	refused     map[string]bool
	// perDownload is the bytes that get through.
	perDownload int
}

func newCloud(t *testing.T) *cloud {
	c := &cloud{ServeMux: http.NewServeMux(), objects: map[string][]byte{}, generations: map[string]int{}, refused: map[string]bool{}, perDownload: 7}
	server := httptest.NewServer(c)
	t.Cleanup(server.Close)
	c.url = server.URL
	for name, value := range map[string]string{
		"AWS_ENDPOINT_URL": c.url, "AWS_REGION": "here", "AWS_ACCESS_KEY_ID": "none", "AWS_SECRET_ACCESS_KEY": "none",
		"STORAGE_EMULATOR_HOST": c.url, "GCE_METADATA_HOST": server.Listener.Addr().String(),
	} {
		t.Setenv(name, value)
	}
	c.handle("GET /bucket/{key...}", c.download)
	c.handle("PUT /bucket/{key...}", func(w http.ResponseWriter, r *http.Request) {
		over := strings.Replace(r.Header.Get("If-None-Match"), "*", "0", 1)
		c.put(w, r.PathValue("key"), cmp.Or(over, r.Header.Get("If-Match")), r.Body)
	})
	c.handle("POST /upload/storage/v1/b/bucket/o", func(w http.ResponseWriter, r *http.Request) {
		_, parameters, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
		parts := multipart.NewReader(r.Body, parameters["boundary"])
		_, _ = parts.NextPart()
		media, _ := parts.NextPart()
		if query := r.URL.Query(); c.put(w, query.Get("name"), query.Get("ifGenerationMatch"), media) {
			fmt.Fprintf(w, `{"generation": "%d"}`, c.generations[query.Get("name")])
		}
	})
	for _, pattern := range []string{"DELETE /bucket/{key...}", "DELETE /storage/v1/b/bucket/o/{key...}"} {
		c.handle(pattern, func(_ http.ResponseWriter, r *http.Request) { delete(c.objects, r.PathValue("key")) })
	}
	c.handle("GET /bucket", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<ListBucketResult>")
		for key := range c.objects {
			fmt.Fprintf(w, "<Contents><Key>%s</Key></Contents>", key)
		}
		fmt.Fprint(w, "</ListBucketResult>")
	})
	c.handle("GET /storage/v1/b/bucket/o", func(w http.ResponseWriter, _ *http.Request) {
		var items []map[string]string
		for key := range c.objects {
			items = append(items, map[string]string{"name": key})
		}
		_ = json.NewEncoder(w).Encode(map[string]any{"items": items})
	})
	return c
}

func (c *cloud) handle(pattern string, serve http.HandlerFunc) {
	c.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		if !c.refused[pattern] {
			c.refused[pattern] = true
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		serve(w, r)
	})
}

func (c *cloud) put(w http.ResponseWriter, key, over string, body io.Reader) bool {
	if over != "" && over != strconv.Itoa(c.generations[key]) {
		w.WriteHeader(http.StatusPreconditionFailed)
		return false
	}
	c.objects[key], _ = io.ReadAll(body)
	c.generations[key]++
	w.Header().Set("ETag", strconv.Itoa(c.generations[key]))
	return true
}

func (c *cloud) download(w http.ResponseWriter, r *http.Request) {
	data, ok := c.objects[r.PathValue("key")]
	if !ok {
		http.Error(w, "<Error><Code>NoSuchKey</Code></Error>", http.StatusNotFound)
		return
	}
	from, generation := 0, strconv.Itoa(c.generations[r.PathValue("key")])
	_, _ = fmt.Sscanf(r.Header.Get("Range"), "bytes=%d-", &from)
	w.Header().Set("ETag", generation)
	w.Header().Set("X-Goog-Generation", generation)
	w.Header().Set("Content-Length", strconv.Itoa(len(data)-from))
	if from > 0 {
		w.Header().Set("Content-Range", fmt.Sprintf("bytes %d-%d/%d", from, len(data)-1, len(data)))
		w.WriteHeader(http.StatusPartialContent)
	}
	_, _ = w.Write(data[from:min(len(data), from+c.perDownload)])
}

func checkBucket(t *testing.T, scheme string) *cloud {
	t.Helper()
	c, folder := newCloud(t), scheme+"://bucket/a[1]"
	store, err := openStore(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	o := store.(*objects)
	put := func(over *version, failure error) (version, error) {
		return o.write(t.Context(), o.prefix+"other", over, func(w io.Writer) error {
			_, err := io.WriteString(w, "more than a few bytes")
			return cmp.Or(err, failure)
		})
	}
	_, abandoned := put(nil, errors.ErrUnsupported)
	_, missing := o.Open(t.Context(), "other")
	_, plain := put(nil, nil)
	_, overNone := put(new(version("")), nil)
	_, first, read := o.readAll(t.Context(), "other")
	second, overFirst := put(&first, nil)
	_, overStale := put(&first, nil)
	_, overSecond := put(&second, nil)
	got := []error{abandoned, missing, plain, overNone, read, overFirst, overStale, overSecond}
	if want := []error{errors.ErrUnsupported, fs.ErrNotExist, nil, errChanged, nil, nil, errChanged, nil}; !slices.EqualFunc(got, want, errors.Is) {
		t.Errorf("got %v, want %v", got, want)
	}
	line := "census hanoi --disks 1 --grain 1 --spill " + folder
	layers, _, notes := command(t, line)
	if _, _, want := prepare(t, line); !slices.Equal(layers, want) || len(c.objects) != len([]string{"other", spill.LockName, spill.ManifestName}) {
		t.Errorf("got %v, want %v, and %d objects are left\n%s", layers, want, len(c.objects), notes)
	}
	return c
}

func TestGCSThatFailsNowAndThen(t *testing.T) {
	isolated(t, func(t *testing.T) { checkBucket(t, "gs") })
}

func TestS3ThatFailsNowAndThen(t *testing.T) {
	isolated(t, func(t *testing.T) {
		c := checkBucket(t, "s3")
		c.perDownload = 0
		if _, status, notes := command(t, "census hanoi --spill s3://bucket/a[1]"); status != 2 || !strings.Contains(notes, "connection keeps dropping") {
			t.Errorf("status %d\n%s", status, notes)
		}
	})
}

func TestDataflowJobs(t *testing.T) {
	isolated(t, func(t *testing.T) {
		c := newCloud(t)
		c.refused["POST /upload/storage/v1/b/bucket/o"] = true // Beam's own uploads are not retried
		var submitted, update dataflow.Job
		var poll func() string
		const jobs = "/v1b3/projects/p/locations/r/jobs"
		answer := func(pattern string, reply func(r *http.Request) string) {
			c.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, reply(r)) })
		}
		answer("GET /computeMetadata/", func(*http.Request) string { return `{"access_token": "none", "expires_in": 3600}` })
		c.HandleFunc("GET /computeMetadata/v1/universe/", http.NotFound)
		answer("GET /storage/v1/b/bucket", func(*http.Request) string { return "{}" })
		answer("POST "+jobs, func(r *http.Request) string {
			_ = json.NewDecoder(r.Body).Decode(&submitted)
			return `{"id": "one"}`
		})
		answer("GET "+jobs+"/one", func(*http.Request) string { return `{"currentState": "JOB_STATE_` + poll() + `"}` })
		answer("PUT "+jobs+"/one", func(r *http.Request) string {
			_ = json.NewDecoder(r.Body).Decode(&update)
			return "{}"
		})
		line := "census hanoi --grain 1 --runner dataflow --project p --region r --staging_location gs://bucket/staging --use_public_ips=false" +
			" --dataflow_endpoint " + c.url + " --worker_binary " + script(t, "unused") + " --spill " + t.TempDir()
		for state, want := range map[string]string{"CANCELLED": "ended as CANCELLED", "FAILED": "ended as FAILED", "DONE": "without its result"} {
			poll = func() string { return state }
			if _, status, notes := command(t, line); status != 2 || !strings.Contains(notes, want) || update.RequestedState != "" {
				t.Fatalf("%s: status %d, and the job was asked for %q\n%s", state, status, update.RequestedState, notes)
			}
		}
		if got := submitted.Environment.WorkerPools[0].IpConfiguration; got != "WORKER_IP_PRIVATE" {
			t.Errorf("the workers' addresses are %q", got)
		}
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		poll = func() string {
			interrupt()
			return "RUNNING"
		}
		if _, status, notes := commandUntil(ctx, line); status != 130 || update.RequestedState != "JOB_STATE_CANCELLED" {
			t.Errorf("status %d, and the job was asked for %q\n%s", status, update.RequestedState, notes)
		}
	})
}
