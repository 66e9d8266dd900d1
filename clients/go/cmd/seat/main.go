// Seat is an example player. It joins each session that it is given and plays at random, through
// restarts, proxies and failovers. It prints each move once that is stored.
//
//	seat ADDRESS SESSION_ID...
package main

import (
	"context"
	cryptorand "crypto/rand"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"

	pb "croupier/croupierv1"
	"croupier/internal/reconnect"
)

const (
	patience = time.Minute
	// A call that takes longer, or a watch that misses three heartbeats, is dead.
	silence = 16 * time.Second
	pause   = 250 * time.Millisecond
)

var errWatchAgain = status.Error(codes.Unavailable, "the watch does not show the seat's move")

// call sends the same request until it is answered. Its request id makes that safe.
func call[Request, Response any](
	rpc func(context.Context, Request, ...grpc.CallOption) (Response, error), request Request,
) (Response, error) {
	for began := time.Now(); ; time.Sleep(pause) {
		ctx, cancel := context.WithTimeout(context.Background(), silence)
		response, err := rpc(ctx, request)
		cancel()
		if !reconnect.IsPassing(err) || time.Since(began) > patience {
			return response, err
		}
	}
}

type seat struct {
	client           pb.SessionServiceClient
	sessionID, token string
	lastContact      time.Time
}

func (s *seat) move(update *pb.Update) error {
	text := update.LegalMoves[rand.IntN(len(update.LegalMoves))].Text
	response, err := call(s.client.MakeMove, &pb.MakeMoveRequest{
		SessionId: s.sessionID,
		Token:     s.token,
		Form:      &pb.MakeMoveRequest_Text{Text: text},
		Decision:  &update.View.Decision,
		RequestId: cryptorand.Text(),
	})
	switch reason := reconnect.Reason(err); {
	case err == nil:
		fmt.Println(s.sessionID, response.Update.Sequence, text)
	case reason == "STALE_DECISION" || reason == "OUT_OF_TURN" || reason == "ILLEGAL_MOVE":
		// A pause, a takeback, a clock or a failover has changed the game since that update.
		log.Print(err)
	default:
		return err
	}
	s.lastContact = time.Now()
	return nil
}

// watch plays from a snapshot until the stream ends. The error is io.EOF if the game is over.
func (s *seat) watch() error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	stream, err := s.client.WatchSession(ctx,
		&pb.WatchSessionRequest{SessionId: s.sessionID, Token: s.token})
	if err != nil {
		return err
	}
	answered, showsTurn := -1, false
	for {
		dead := time.AfterFunc(silence, cancel)
		response, err := stream.Recv()
		dead.Stop()
		if err != nil {
			return err
		}
		s.lastContact = time.Now()
		update := response.Update
		if update == nil {
			// A failover can lose a move before the replica that is watched has heard of it.
			if showsTurn {
				return errWatchAgain
			}
			continue
		}
		showsTurn = len(update.LegalMoves) > 0
		if showsTurn && int(update.View.Decision) > answered {
			answered = int(update.View.Decision)
			if err := s.move(update); err != nil {
				return err
			}
		}
	}
}

// play has a connection of its own, as a proxy may allow one only a hundred streams or so.
func play(address, sessionID string) error {
	connection, err := grpc.NewClient(address,
		grpc.WithTransportCredentials(insecure.NewCredentials()), reconnect.Promptly)
	if err != nil {
		return err
	}
	defer connection.Close()
	client := pb.NewSessionServiceClient(connection)
	joined, err := call(client.JoinSession,
		&pb.JoinSessionRequest{SessionId: sessionID, Name: "Go", RequestId: cryptorand.Text()})
	if err != nil {
		return err
	}
	for s := (seat{client, sessionID, joined.Token, time.Now()}); ; time.Sleep(pause) {
		err := s.watch()
		if err == io.EOF {
			return nil
		}
		mayGoOn := reconnect.IsPassing(err) || reconnect.Reason(err) == "HISTORY_LOST"
		if !mayGoOn || time.Since(s.lastContact) > patience {
			return err
		}
	}
}

func main() {
	if len(os.Args) < 3 {
		log.Fatal("usage: seat ADDRESS SESSION_ID...")
	}
	var games errgroup.Group
	for _, sessionID := range os.Args[2:] {
		games.Go(func() error { return play(os.Args[1], sessionID) })
	}
	if err := games.Wait(); err != nil {
		log.Fatal(err)
	}
}
