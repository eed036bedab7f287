// Command roomload fills a server's rooms with steering clients for a while, and prints how it coped.
// scripts/load-rooms.sh starts a server and runs it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"slitherbloom/internal/proto"
	"slitherbloom/internal/room"
	"slitherbloom/internal/world"
)

const (
	onTimeTarget = 0.99
	// Memory counts as flat if the last fifth of the run is within this of the third, by when the snakes have grown.
	memoryGrowth = 1.1
)

func main() {
	port := flag.Int("port", 8080, "of the server, on 127.0.0.1")
	public := flag.Int("public", 500, "clients for public rooms")
	private := flag.Int("private", 500, "clients for private rooms, each filled in turn")
	span := flag.Duration("for", 10*time.Minute, "how long to hold them")
	pid := flag.Int("pid", 0, "the server's process, whose memory is read from /proc")
	flag.Parse()
	if err := run(fmt.Sprintf("ws://127.0.0.1:%d/", *port), *public, *private, *span, *pid); err != nil {
		fmt.Fprintln(os.Stderr, "roomload:", err)
		os.Exit(1)
	}
}

func run(root string, public, private int, span time.Duration, pid int) error {
	var clients []*client
	var playing sync.WaitGroup
	defer playing.Wait()
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	for i := range public + private {
		path := proto.PathPublic
		if i >= public && (i-public)%room.NormalSeats == 0 {
			path = proto.Plan{Private: true, Bots: proto.MaxBots}.Path()
		} else if i >= public {
			path = clients[i-1].code.Path()
		}
		c, err := join(ctx, root+path, i)
		if err != nil {
			return fmt.Errorf("client %d: %w", i, err)
		}
		clients = append(clients, c)
		playing.Go(func() { c.play(ctx) })
	}

	time.Sleep(2 * time.Second) // for a summary with everybody in
	before, began := tallies(clients), time.Now()
	var memory []float64
	for second := time.Second; second <= span; second += time.Second {
		time.Sleep(time.Until(began.Add(second)))
		if megabytes, err := residentMB(pid); err == nil {
			memory = append(memory, megabytes)
		}
	}
	return report(clients, before, time.Since(began).Seconds(), memory)
}

func tallies(clients []*client) []tally {
	all := make([]tally, len(clients))
	for i, c := range clients {
		c.mu.Lock()
		all[i] = c.tally
		c.mu.Unlock()
	}
	return all
}

func residentMB(pid int) (float64, error) {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	if err != nil {
		return 0, err
	}
	pages, err := strconv.ParseFloat(strings.Fields(string(statm))[1], 64)
	return pages * float64(os.Getpagesize()) / 1e6, err
}

func report(clients []*client, before []tally, seconds float64, memory []float64) (missed error) {
	rooms := map[proto.Code]int{}
	for _, c := range clients {
		rooms[c.code]++
	}
	due := seconds * float64(world.Second) // ticks, counting any that a room skipped
	var sum tally
	var ticks, late world.Tick
	lost, largest, inLargest, worst := 0, 0, 0.0, 1.0
	for i, now := range tallies(clients) {
		was := before[i]
		if now.failure != nil {
			lost++
			missed = fmt.Errorf("client %d was lost: %w", i, now.failure)
			continue
		}
		sum.bytes, sum.sent, sum.deaths = sum.bytes+now.bytes-was.bytes, sum.sent+now.sent-was.sent, sum.deaths+now.deaths-was.deaths
		sum.updates, sum.gaps = sum.updates+now.updates-was.updates, sum.gaps+now.gaps-was.gaps
		sum.longest = max(sum.longest, now.longest)
		overdue := min(now.late-was.late, world.Tick(due)) // a room that is far behind also reports lateness from before
		ticks, late = ticks+now.tick-was.tick, late+overdue
		onTime := 1 - float64(overdue)/due
		if worst = min(worst, onTime); rooms[clients[i].code] > largest {
			largest, inLargest = rooms[clients[i].code], onTime
		}
	}
	each := float64(len(clients)-lost) * seconds
	fmt.Printf("clients        %d in %d rooms, %d in the largest, for %.0f s; %d lost\n", len(clients), len(rooms), largest, seconds, lost)
	fmt.Printf("ticks          %.2f a second\n", float64(ticks)/each)
	fmt.Printf("on time        %.2f%% in all, %.2f%% in the largest room, %.2f%% in the worst\n", 100-100*float64(late)/(each*float64(world.Second)), 100*inLargest, 100*worst)
	fmt.Printf("updates        %.1f a second to each client, %.2f%% of them over %v after the one before\n", float64(sum.updates)/each, 100*float64(sum.gaps)/float64(sum.updates), longGap)
	fmt.Printf("each client    receives %.0f bytes and sends %.1f messages a second\n", float64(sum.bytes)/each, float64(sum.sent)/each)
	fmt.Printf("play           %d deaths; the longest snake reached %d\n", sum.deaths, sum.longest.Whole())
	if worst < onTimeTarget {
		missed = errors.Join(missed, errors.New("too many ticks were late"))
	}
	if fifth := len(memory) / 5; fifth > 0 {
		var peaks []float64
		for part := range slices.Chunk(memory[:5*fifth], fifth) {
			peaks = append(peaks, slices.Max(part))
		}
		if fmt.Printf("server memory  %.0f MB at most in each fifth of the run\n", peaks); peaks[4] > memoryGrowth*peaks[2] {
			missed = errors.Join(missed, errors.New("memory is still growing"))
		}
	}
	return missed
}
