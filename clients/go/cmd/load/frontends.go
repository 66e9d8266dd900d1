package main

import (
	"context"
	"time"

	pb "croupier/croupierv1"
)

// playAsPages has each client play whole games, in which every seat has its own connections. A
// move is timed until all seats have its update.
func playAsPages(ctx context.Context, s loadFlags, clients []client) (measurement, error) {
	tables, err := openTables(ctx, s, clients)
	if err != nil {
		return measurement{}, err
	}
	seats := make([][]viewer, len(tables))
	err = share(clients, len(tables), func(_ client, i int) error {
		for _, token := range tables[i].tokens {
			seat, err := openViewer(ctx, s, tables[i].id, token)
			if err != nil {
				return err
			}
			seats[i] = append(seats[i], seat)
		}
		return nil
	})
	if err != nil {
		return measurement{}, err
	}
	return timeWholeGames(s, clients, tables, func(_ client, i int) error {
		seat, request := tables[i].nextMove()
		if err := seats[i][seat].move(request); err != nil {
			return err
		}
		return nextUpdates(seats[i])
	})
}

// showToSpectators plays one game, and times each move until all spectators have its update.
func showToSpectators(ctx context.Context, s loadFlags, clients []client) (measurement, error) {
	tables, err := openTables(ctx, s, clients)
	if err != nil {
		return measurement{}, err
	}
	spectators := make([]viewer, s.watchers)
	err = share(clients, s.watchers, func(_ client, i int) (err error) {
		spectators[i], err = openViewer(ctx, s, tables[0].id, "")
		return err
	})
	if err != nil {
		return measurement{}, err
	}
	measured, err := timeWholeGames(s, clients[:1], tables[:1], func(c client, _ int) error {
		if err := tables[0].move(ctx, c); err != nil {
			return err
		}
		return nextUpdates(spectators)
	})
	measured.Received = int64(measured.Calls * s.watchers)
	return measured, err
}

func nextUpdates(viewers []viewer) error {
	for _, each := range viewers {
		if err := each.next(); err != nil {
			return err
		}
	}
	return nil
}

// createAndSeat times the creation of sessions, each with the joins that fill its seats.
func createAndSeat(ctx context.Context, s loadFlags, clients []client) (measurement, error) {
	scripts, err := readScripts(s.games)
	if err != nil {
		return measurement{}, err
	}
	if s.transport == "connect" {
		for i := range clients {
			clients[i].SessionServiceClient = pb.NewSessionServiceClient(newConnectChannel(ctx, s.http))
		}
	}
	timing := startStopwatch(s)
	err = share(clients, s.sessions, func(c client, i int) error {
		defer timing.lap(time.Now())
		table := scriptedTable{script: &scripts[i%len(scripts)]}
		return table.open(ctx, c, nil)
	})
	if err != nil {
		return measurement{}, err
	}
	return timing.measurement()
}
