package main

import (
	"context"
	"fmt"
	"time"

	pb "croupier/croupierv1"
)

// A watcher follows one seat in the background.
type watcher struct {
	scriptedTable *scriptedTable
	// seen is the sequence number of the last update that was checked.
	seen uint32
	// sequences receives each update's sequence number. It is buffered for a whole game, and is
	// closed after failure is set.
	sequences chan uint32
	failure   error
}

// watch opens a watch for the first seat and reads its snapshot.
func (t *scriptedTable) watch(ctx context.Context, c client) (pb.SessionService_WatchSessionClient, error) {
	stream, err := c.WatchSession(ctx, &pb.WatchSessionRequest{SessionId: t.id, Token: t.tokens[0]})
	if err == nil {
		_, err = stream.Recv()
	}
	if err != nil {
		return nil, fmt.Errorf("WatchSession: %w", err)
	}
	return stream, nil
}

// openWatchers spreads watchers evenly over the tables.
func openWatchers(ctx context.Context, s loadFlags, clients []client, tables []*scriptedTable) ([]*watcher, error) {
	own, err := connect(ctx, s.ports, s.watchers)
	if err != nil {
		return nil, err
	}
	watchers := make([]*watcher, s.watchers)
	return watchers, share(clients, len(watchers), func(_ client, i int) error {
		t := tables[i*len(tables)/len(watchers)]
		stream, err := t.watch(ctx, own[i])
		if err != nil {
			return err
		}
		watchers[i] = &watcher{scriptedTable: t, seen: t.sequence, sequences: make(chan uint32, t.movesLeft())}
		go watchers[i].follow(stream)
		return nil
	})
}

func (w *watcher) follow(stream pb.SessionService_WatchSessionClient) {
	defer close(w.sequences)
	for {
		message, err := stream.Recv()
		if err != nil {
			w.failure = err
			return
		}
		if update := message.GetUpdate(); update != nil {
			w.sequences <- update.GetSequence()
		}
	}
}

// catchUp waits until the watcher has seen each of the table's moves once and in order, and counts
// them.
func (w *watcher) catchUp() (updates int64, err error) {
	for ; w.seen < w.scriptedTable.sequence; w.seen++ {
		sequence, open := <-w.sequences
		if !open {
			return 0, fmt.Errorf("a watch ended: %w", w.failure)
		}
		if sequence != w.seen+1 {
			return 0, fmt.Errorf("a watcher got update %d after %d", sequence, w.seen)
		}
		updates++
	}
	return updates, nil
}

func dropWatches(ctx context.Context, s loadFlags, clients []client) (measurement, error) {
	tables, err := openTables(ctx, s, clients)
	if err != nil {
		return measurement{}, err
	}
	timing := startStopwatch(s)
	err = share(clients, s.calls, func(c client, i int) error {
		watching, drop := context.WithCancel(ctx)
		defer drop()
		defer timing.lap(time.Now())
		_, err := tables[i%len(tables)].watch(watching, c)
		return err
	})
	if err != nil {
		return measurement{}, err
	}
	return timing.measurement()
}
