package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/wend/internal/spill"
)

// These tests run on a simulated clock. The census is small, and takes both sprints and tasks.
const smallCensus = "census hanoi --pegs 4 --disks 4 --grain 3 --spill "

// launcher runs the small census, and requires it to be right or to be refused for a true reason.
func launcher(t *testing.T, folder string, want []int64) (finished bool) {
	t.Helper()
	got, status, notes := command(t, smallCensus+folder)
	isRefused := status == 2 && (strings.Contains(notes, "is in use") || strings.Contains(notes, "has taken over"))
	if !isRefused && !slices.Equal(got, want) {
		t.Errorf("got %v, want %v\n%s", got, want, notes)
	}
	return status == 0
}

func TestALauncherMaySleepAtAnyRequest(t *testing.T) {
	_, _, want := prepare(t, smallCensus+"unused")
	for at, slept := int64(1), true; slept && !t.Failed(); at++ {
		synctest.Test(t, func(t *testing.T) {
			s, asleep, woken := newSimulation(t), make(chan struct{}), make(chan struct{})
			var requests atomic.Int64
			sleeper := s.folder(func(string, string) error {
				n := requests.Add(1)
				if n == at {
					close(asleep)
				}
				if n >= at {
					<-woken
				}
				return nil
			})
			ended := make(chan bool)
			go func() { ended <- launcher(t, sleeper, want) }()
			select {
			case <-asleep:
			case <-ended:
				if slept = false; at < 100 {
					t.Errorf("the census made only %d requests", at)
				}
				return
			}
			time.Sleep(2 * leaseTerm)
			// The sleeper wakes after the other's first, second or later change to the manifest, and runs to its end.
			var changes atomic.Int64
			wake := sync.OnceFunc(func() {
				close(woken)
				<-ended
			})
			other := s.folder(func(verb, key string) error {
				if verb == "answer" && strings.HasSuffix(key, spill.ManifestName) && changes.Add(1) > at%5 {
					wake()
				}
				return nil
			})
			if !launcher(t, other, want) {
				t.Errorf("one that slept at request %d stopped the other", at)
			}
			wake()
		})
	}
}

func TestLaunchersThatStartTogether(t *testing.T) {
	_, _, want := prepare(t, smallCensus+"unused")
	for seed := range uint64(60) {
		synctest.Test(t, func(t *testing.T) {
			s, naps := newSimulation(t), seed%2 == 1
			var all sync.WaitGroup
			var finished atomic.Int64
			for i := range uint64(3) {
				var mutex sync.Mutex
				var wakes time.Time
				random := rand.New(rand.NewPCG(seed, i))
				folder := s.folder(func(string, string) error {
					mutex.Lock()
					if naps && random.IntN(60) == 0 {
						wakes = time.Now().Add(time.Duration(random.Int64N(int64(3 * leaseTerm))))
					}
					delay := max(0, time.Until(wakes)) + time.Duration(random.Int64N(int64(time.Second)))
					mutex.Unlock()
					time.Sleep(delay)
					return nil
				})
				all.Go(func() {
					for !launcher(t, folder, want) {
						if !naps || t.Failed() {
							return
						}
						time.Sleep(leaseTerm / 3)
					}
					finished.Add(1)
				})
			}
			if all.Wait(); !naps && finished.Load() != 1 {
				t.Errorf("seed %d: %d launchers got the folder", seed, finished.Load())
			}
		})
	}
}

func TestALeaseLastsAsLongAsItIsRenewed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSimulation(t)
		var isCutOff atomic.Bool
		lock := func(h hook) (context.Context, func(), error) {
			store, _ := openStore(t.Context(), s.folder(h))
			return store.Lock(t.Context())
		}
		s.objects[simulatedPrefix+spill.LockName] = []byte(time.Now().Add(leaseTerm).Format(time.RFC3339))
		if _, _, err := lock(nil); err == nil {
			t.Fatal("an earlier release's lease was taken")
		}
		time.Sleep(2 * leaseTerm)
		held, unlock, err := lock(func(string, string) error {
			if isCutOff.Load() {
				return errors.New("the network is down")
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		time.Sleep(10 * leaseTerm)
		if _, _, err := lock(nil); err == nil || held.Err() != nil {
			t.Fatalf("a renewed lease was taken, or ended with %v", held.Err())
		}
		isCutOff.Store(true)
		time.Sleep(2 * leaseTerm)
		_, unlockOther, err := lock(nil)
		if err != nil {
			t.Fatal(err)
		}
		defer unlockOther()
		isCutOff.Store(false)
		if time.Sleep(leaseTerm / 2); held.Err() == nil {
			t.Error("the first owner goes on")
		}
		unlock()
		if _, _, err := lock(nil); err == nil {
			t.Error("the first owner gave up the second's lease")
		}
	})
}

func TestALostAnswerIsNoFailure(t *testing.T) {
	_, _, want := prepare(t, smallCensus+"unused")
	synctest.Test(t, func(t *testing.T) {
		folder := newSimulation(t).folder(func(verb, key string) error {
			if verb == "answer" && !strings.HasSuffix(key, ".shard") {
				return errChanged // as the client's retry is told
			}
			return nil
		})
		if !launcher(t, folder, want) {
			t.Error("the census was refused")
		}
	})
}

func TestAManifestThatArrivesLateFindsItsShards(t *testing.T) {
	_, _, want := prepare(t, smallCensus+"unused")
	synctest.Test(t, func(t *testing.T) {
		s := newSimulation(t)
		var writes, removals atomic.Int64
		_, status, _ := command(t, smallCensus+s.folder(func(verb, key string) error {
			if verb == "write" && strings.HasSuffix(key, spill.ManifestName) && writes.Add(1) == 4 {
				return errors.New("no answer yet")
			}
			if verb == "remove" && writes.Load() >= 4 {
				removals.Add(1)
			}
			return nil
		}))
		if status != 2 || removals.Load() > 0 || !launcher(t, s.folder(nil), want) {
			t.Errorf("status %d, and %d removals after the failure", status, removals.Load())
		}
	})
}
