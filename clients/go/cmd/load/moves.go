package main

import (
	"context"
	"sync/atomic"
	"time"
)

func setAfter(duration time.Duration) *atomic.Bool {
	var flag atomic.Bool
	time.AfterFunc(duration, func() { flag.Store(true) })
	return &flag
}

func playWholeGames(ctx context.Context, s loadFlags, clients []client) (measurement, error) {
	tables, err := openTables(ctx, s, clients)
	if err != nil {
		return measurement{}, err
	}
	return timeWholeGames(s, clients, tables, func(c client, i int) error { return tables[i].move(ctx, c) })
}

// timeWholeGames times moves until the time is up. It stops early if any client runs out of games,
// so that every client is busy during the whole measurement.
func timeWholeGames(s loadFlags, clients []client, tables []*scriptedTable, move func(client, int) error) (measurement, error) {
	timing, done := startStopwatch(s), setAfter(s.duration)
	err := share(clients, len(tables)+1, func(c client, i int) error {
		if i == len(tables) {
			done.Store(true)
		}
		for !done.Load() && tables[i].movesLeft() > 0 {
			began := time.Now()
			if err := move(c, i); err != nil {
				return err
			}
			timing.lap(began)
		}
		return nil
	})
	if err != nil {
		return measurement{}, err
	}
	return timing.measurement()
}

// playHeldGames times moves that visit all the sessions in turn, and leaves each game unfinished.
func playHeldGames(ctx context.Context, s loadFlags, clients []client) (measurement, error) {
	tables, err := openTables(ctx, s, clients)
	if err != nil {
		return measurement{}, err
	}
	err = share(clients, len(tables), func(c client, i int) (err error) {
		for t := tables[i]; err == nil && t.played < s.advance && t.movesLeft() > 1; {
			err = t.move(ctx, c)
		}
		return err
	})
	if err != nil {
		return measurement{}, err
	}
	watchers, err := openWatchers(ctx, s, clients, tables)
	if err != nil {
		return measurement{}, err
	}

	waiting := make(chan *scriptedTable, len(tables))
	for _, t := range tables {
		waiting <- t
	}
	timing, done := startStopwatch(s), setAfter(s.duration)
	err = share(clients, len(clients), func(c client, _ int) error {
		defer done.Store(true)
		for !done.Load() {
			t := <-waiting
			if t.movesLeft() <= 1 {
				waiting <- t
				break
			}
			began := time.Now()
			err := t.move(ctx, c)
			timing.lap(began)
			waiting <- t
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return measurement{}, err
	}
	measured, err := timing.measurement()
	if err != nil {
		return measurement{}, err
	}
	for _, w := range watchers {
		updates, err := w.catchUp()
		if err != nil {
			return measurement{}, err
		}
		measured.Received += updates
	}
	return measured, nil
}
