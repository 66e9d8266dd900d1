package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"

	pb "croupier/croupierv1"
)

// playAsBot measures a remote bot that plays against `random`. Each decision brings the seat's
// observation, its action mask and its legal action ids. One batch of decisions counts as a call.
func playAsBot(ctx context.Context, s loadFlags, clients []client) (measurement, error) {
	scripts, err := readScripts(s.games)
	if err != nil {
		return measurement{}, err
	}
	tournaments := pb.NewTournamentServiceClient(clients[0].connection)
	created, err := tournaments.CreateTournament(ctx, &pb.CreateTournamentRequest{
		Plan: &pb.TournamentPlan{
			Game:     scripts[0].Game,
			Players:  scripts[0].Players,
			Entrants: []*pb.Entrant{{Name: "driver", Bot: "remote"}, {Bot: "random"}},
			Games:    100_000_000,
		},
	})
	if err != nil {
		return measurement{}, fmt.Errorf("CreateTournament: %w", err)
	}
	hello := &pb.Hello{
		Token:            created.EntrantTokens["driver"],
		MaxBatch:         1024,
		WithObservations: true,
		OmitViews:        true,
		OmitLegalMoves:   !s.typedMoves,
	}
	var decisions atomic.Int64
	// The timing starts after a warm-up, as a tournament takes a second or two to reach full speed.
	warmUp := min(s.duration, 2*time.Second)
	timing, done := &stopwatch{started: time.Now().Add(warmUp)}, setAfter(warmUp+s.duration)
	err = share(clients, len(clients), func(c client, _ int) error {
		stream, err := pb.NewBotServiceClient(c.connection).Play(ctx)
		if err == nil {
			err = stream.Send(&pb.PlayRequest{Kind: &pb.PlayRequest_Hello{Hello: hello}})
		}
		for err == nil && !done.Load() {
			began := time.Now()
			var response *pb.PlayResponse
			if response, err = stream.Recv(); err == nil {
				answers := answerAtRandom(response.Decisions)
				err = stream.Send(&pb.PlayRequest{Kind: &pb.PlayRequest_Answers{Answers: answers}})
				if time.Now().After(timing.started) {
					decisions.Add(int64(len(answers.ActionIds)))
					timing.lap(began)
				}
			}
		}
		return err
	})
	if err != nil {
		return measurement{}, fmt.Errorf("Play: %w", err)
	}
	measured, err := timing.measurement()
	measured.Received = decisions.Load()
	return measured, err
}

func answerAtRandom(batch *pb.Decisions) *pb.Answers {
	answers, legal := &pb.Answers{Batch: batch.Batch}, batch.ActionIds
	for _, count := range batch.ActionCounts {
		answers.ActionIds = append(answers.ActionIds, legal[rand.Uint32N(count)])
		legal = legal[count:]
	}
	return answers
}
