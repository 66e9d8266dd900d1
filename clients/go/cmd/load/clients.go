package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	pb "croupier/croupierv1"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

type client struct {
	pb.SessionServiceClient
	connection *grpc.ClientConn
}

// connect makes clients that each have their own connection until ctx ends, spread over the ports.
func connect(ctx context.Context, ports []int, count int) ([]client, error) {
	clients := make([]client, count)
	for i := range clients {
		connection, err := grpc.NewClient(
			fmt.Sprintf("passthrough:///127.0.0.1:%d", ports[i%len(ports)]),
			grpc.WithTransportCredentials(insecure.NewCredentials()),
			grpc.WithNoProxy(),
		)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { connection.Close() })
		clients[i] = client{pb.NewSessionServiceClient(connection), connection}
	}
	return clients, nil
}

// share spreads jobs 0 to count-1 over the clients, which run concurrently, and stops at the first
// error.
func share(clients []client, count int, job func(client, int) error) error {
	var taken atomic.Int64
	var group errgroup.Group
	for _, c := range clients {
		group.Go(func() error {
			for i := int(taken.Add(1)); i <= count; i = int(taken.Add(1)) {
				if err := job(c, i-1); err != nil {
					taken.Store(int64(count))
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

type measurement struct {
	Calls     int     `json:"calls"`
	Seconds   float64 `json:"seconds"`
	PerSecond float64 `json:"per_second"`
	P50Ms     float64 `json:"p50_ms"`
	P99Ms     float64 `json:"p99_ms"`
	// Received counts the updates that watchers got, the sessions listed or the decisions made.
	Received int64 `json:"received"`
	// ServerSeconds is the processor time that the server used meanwhile, if its pid was given.
	ServerSeconds float64 `json:"server_seconds"`
}

// A stopwatch times calls from many goroutines.
type stopwatch struct {
	started   time.Time
	pid       int
	serverWas float64
	mutex     sync.Mutex
	latencies []time.Duration
}

func startStopwatch(s loadFlags) *stopwatch {
	return &stopwatch{started: time.Now(), pid: s.pid, serverWas: processorSeconds(s.pid)}
}

// processorSeconds is the time that a process's threads have used, or 0 if there is no such process.
func processorSeconds(pid int) float64 {
	// Linux gives each process's clock this id. /proc has only hundredths of a second.
	var used unix.Timespec
	if pid == 0 || unix.ClockGettime(int32(^pid<<3|2), &used) != nil {
		return 0
	}
	return time.Duration(used.Nano()).Seconds()
}

// lap records the latency of a call that started at `began` and has just ended.
func (w *stopwatch) lap(began time.Time) {
	latency := time.Since(began)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.latencies = append(w.latencies, latency)
}

func (w *stopwatch) measurement() (measurement, error) {
	seconds, calls := time.Since(w.started).Seconds(), len(w.latencies)
	if calls == 0 {
		return measurement{}, errors.New("no call was timed")
	}
	slices.Sort(w.latencies)
	percentile := func(share float64) float64 {
		return w.latencies[int(math.Ceil(share*float64(calls)))-1].Seconds() * 1000
	}
	return measurement{
		Calls:         calls,
		Seconds:       seconds,
		PerSecond:     float64(calls) / seconds,
		P50Ms:         percentile(0.5),
		P99Ms:         percentile(0.99),
		ServerSeconds: processorSeconds(w.pid) - w.serverWas,
	}, nil
}
