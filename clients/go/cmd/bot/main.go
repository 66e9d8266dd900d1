// Bot is an example remote entrant. In Splendor it buys a card when it can; otherwise, and in any
// other game, it plays at random. It reads CROUPIER_ADDRESS and CROUPIER_TOKEN.
package main

import (
	"context"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	pb "croupier/croupierv1"
	"croupier/internal/reconnect"
)

// A stream that lasts this long was connected, even if the bot had no game.
const connecting = 30 * time.Second

func choose(view *pb.View, moves []*pb.LegalMove, gameID uint64) uint32 {
	for _, move := range moves {
		if move.GetMove().GetSplendor().GetBuy() != nil {
			return move.ActionId
		}
	}
	// The generator is seeded from the decision, so that a seeded tournament is reproducible.
	chance := rand.New(rand.NewPCG(gameID, uint64(view.Decision)))
	return moves[chance.IntN(len(moves))].ActionId
}

// play answers batches until the stream ends. The error is io.EOF if the tournament is over.
func play(client pb.BotServiceClient, token string, progress func()) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	stream, err := client.Play(ctx)
	if err != nil {
		return err
	}
	defer func(opened time.Time) {
		if time.Since(opened) > connecting {
			progress()
		}
	}(time.Now())
	request := &pb.PlayRequest{Kind: &pb.PlayRequest_Hello{Hello: &pb.Hello{Token: token}}}
	for {
		// Send gives io.EOF however the stream ended. Recv then gives the real status.
		if err := stream.Send(request); err != nil && err != io.EOF {
			return err
		}
		response, err := stream.Recv()
		if err != nil {
			return err
		}
		progress()
		batch := response.GetDecisions()
		answers := &pb.Answers{Batch: batch.GetBatch()}
		for i, gameID := range batch.GetGameIds() {
			id := choose(batch.Views[i], batch.LegalMoves[i].Moves, gameID)
			answers.ActionIds = append(answers.ActionIds, id)
		}
		request = &pb.PlayRequest{Kind: &pb.PlayRequest_Answers{Answers: answers}}
	}
}

func main() {
	address, token := os.Getenv("CROUPIER_ADDRESS"), os.Getenv("CROUPIER_TOKEN")
	if address == "" || token == "" {
		log.Fatal("set CROUPIER_ADDRESS and CROUPIER_TOKEN")
	}
	connection, err := grpc.NewClient(address,
		grpc.WithTransportCredentials(insecure.NewCredentials()), reconnect.Promptly)
	if err != nil {
		log.Fatal(err)
	}
	defer connection.Close()
	client := pb.NewBotServiceClient(connection)
	err = reconnect.RetryForEver(func(progress func()) error { return play(client, token, progress) })
	if err != nil {
		log.Fatal(err)
	}
}
