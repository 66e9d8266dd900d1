// Seat is an example player. It joins each session that it is given and plays at random, through
// restarts, proxies and failovers. It prints each move once that is stored.
//
//	seat ADDRESS SESSION_ID...
package main

import (
	"context"
	cryptorand "crypto/rand"
	"fmt"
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

// A call or a watch is given up after this long with no response, which is three missed heartbeats.
const silence = 16 * time.Second

var errWatchAgain = status.Error(codes.Unavailable, "the watch does not show the seat's move")

// call retries a request until it is answered. The request id keeps a retry from acting twice.
func call[Request, Response any](
	rpc func(context.Context, Request, ...grpc.CallOption) (Response, error), request Request,
) (response Response, err error) {
	err = reconnect.Retry(func(func()) error {
		ctx, cancel := context.WithTimeout(context.Background(), silence)
		defer cancel()
		response, err = rpc(ctx, request)
		return err
	})
	return response, err
}

// A seat is this program's place in one session.
type seat struct {
	client           pb.SessionServiceClient
	sessionID, token string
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
	return nil
}

// watch plays from a snapshot until the stream ends. The error is io.EOF if the game is over.
func (s *seat) watch(progress func()) error {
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
		progress()
		update := response.Update
		if update == nil {
			// A whole heartbeat has passed and the watch still shows the turn that we answered. A
			// database failover may have lost the move before the watched replica read it.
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
			progress()
		}
	}
}

// play joins a session and plays to its end. Each session gets its own connection, because a proxy
// may limit a connection to about a hundred streams.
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
	s := seat{client, sessionID, joined.Token}
	return reconnect.Retry(s.watch)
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
