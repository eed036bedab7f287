package league

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Series is a run of seeds.
type Series struct {
	FirstSeed uint64
	Seeds     int
	// Progress, if set, is told after each game how many of the series are done. Calls do not overlap.
	Progress func(done, of int)
}

// each plays every seed, on all cores, and returns the results in the order of the seeds.
func each[T any](s Series, play func(seed uint64) T) []T {
	var (
		results = make([]T, s.Seeds)
		workers sync.WaitGroup
		taken   atomic.Int64
		report  sync.Mutex
		done    int
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := taken.Add(1) - 1; i < int64(s.Seeds); i = taken.Add(1) - 1 {
				results[i] = play(s.FirstSeed + uint64(i))
				report.Lock()
				if done++; s.Progress != nil {
					s.Progress(done, s.Seeds)
				}
				report.Unlock()
			}
		})
	}
	workers.Wait()
	return results
}
