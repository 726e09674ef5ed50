package bounds

import (
	"context"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"example.com/wend/puzzles/program"
	"example.com/wend/stategraph"
)

// watchMemory begins to watch the heap, the stacks and the programs. It calls cancel when they have grown by more
// than limit, and abandon too if there is no time to wait for the work to notice. It catches what
// the searches cannot count: scripts, files, layouts and strings.
func watchMemory(ctx context.Context, limit int64, programs *program.Tracker, cancel context.CancelCauseFunc, abandon func()) {
	const runtimeOverhead = 16 << 20
	// Most commands end before they have made enough garbage to be worth collecting. Besides, a
	// collection that one huge allocation set off would hold up the watch until all of it was filled.
	const worthCollecting = 32 << 20
	if _, allocated := HeapSizes(); allocated > worthCollecting { // earlier work's garbage is not to be taken for a base
		runtime.GC()
	}
	usualGC := usualGCPercent()
	debug.SetGCPercent(-1)
	runtime.ReadMemStats(new(runtime.MemStats)) // waits out the end of a collection, which would hold it up too
	sizes := newHeapGauge()
	_, base := sizes()
	collect := sync.OnceFunc(func() {
		debug.SetMemoryLimit(base + limit + runtimeOverhead)
		debug.SetGCPercent(usualGC)
	})
	ticker := time.NewTicker(5 * time.Millisecond)
	go func() {
		defer ticker.Stop()
		most := 2*limit + runtimeOverhead // with garbage
		for ctx.Err() == nil {
			<-ticker.C
			live, allocated := sizes()
			outside := programs.Memory()
			switch live, allocated = live+outside, allocated+outside; {
			case allocated-base > most:
				cancel(&stategraph.LimitError{Memory: true, Limit: limit, Need: allocated - base})
				abandon()
			case live-base > limit:
				cancel(&stategraph.LimitError{Memory: true, Limit: limit, Need: live - base})
				most = limit + max(limit/2, runtimeOverhead) // work that goes on growing has not noticed
			case allocated-base > min(worthCollecting, limit/2):
				collect()
			}
		}
	}()
}

var usualGCPercent = sync.OnceValue(func() int { return debug.SetGCPercent(-1) })

// HeapSizes returns the bytes that the last collection kept, and those in use now, with the stacks.
func HeapSizes() (live, allocated int64) { return newHeapGauge()() }

// newHeapGauge returns a [HeapSizes] that allocates nothing, and so is never made to help a collection.
func newHeapGauge() func() (live, allocated int64) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	return func() (live, allocated int64) {
		metrics.Read(samples)
		return int64(samples[0].Value.Uint64()), int64(samples[1].Value.Uint64() + samples[2].Value.Uint64())
	}
}

// freeMemory returns the memory that this process could take, within any container's limit.
func freeMemory() int64 {
	const assumed = 4 << 30
	free := int64(assumed)
	if total, err := memlimit.FromSystem(); err == nil {
		free = int64(total) / 3 * 2
	}
	if info, err := os.ReadFile("/proc/meminfo"); err == nil {
		if _, after, ok := strings.Cut(string(info), "MemAvailable:"); ok {
			if kilobytes, err := strconv.ParseInt(strings.Fields(after)[0], 10, 64); err == nil {
				free = kilobytes << 10
			}
		}
	}
	if limit, err := memlimit.FromCgroup(); err == nil && limit > 0 && limit < math.MaxInt64 {
		free = min(free, int64(limit))
	}
	return free
}
