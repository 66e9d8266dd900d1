package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"os"

	pb "croupier/croupierv1"

	"google.golang.org/grpc/metadata"
)

// A script is a game played beforehand, so that no call is spent on asking for legal moves.
type script struct {
	Game    string
	Players uint32
	Seed    string
	Moves   []struct {
		Seat, Decision uint32
		Text           string
		ActionID       uint32 `json:"action_id"`
	}
}

// A scriptedTable is a session that follows a script. One client uses it at a time.
type scriptedTable struct {
	script   *script
	id       string
	tokens   []string
	played   int
	sequence uint32
}

func readScripts(path string) ([]script, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("-games: %w", err)
	}
	var scripts []script
	if err := json.Unmarshal(text, &scripts); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(scripts) == 0 {
		return nil, fmt.Errorf("%s holds no game", path)
	}
	for _, each := range scripts {
		for _, move := range each.Moves {
			if move.Seat >= each.Players {
				return nil, fmt.Errorf("%s: game %s has no seat %d", path, each.Seed, move.Seat)
			}
		}
	}
	return scripts, nil
}

func openTables(ctx context.Context, s loadFlags, clients []client) ([]*scriptedTable, error) {
	scripts, err := readScripts(s.games)
	if err != nil {
		return nil, err
	}
	if s.key != "" {
		ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+s.key)
	}
	tables := make([]*scriptedTable, s.sessions)
	return tables, share(clients, len(tables), func(c client, i int) error {
		tables[i] = &scriptedTable{script: &scripts[i%len(scripts)]}
		labels := map[string]string{}
		for label := range s.labels {
			labels[fmt.Sprint(label)] = fmt.Sprint(i)
		}
		return tables[i].open(ctx, c, labels)
	})
}

func (t *scriptedTable) open(ctx context.Context, c client, labels map[string]string) error {
	created, err := c.CreateSession(ctx, &pb.CreateSessionRequest{
		Game:      t.script.Game,
		Players:   t.script.Players,
		Chance:    &pb.CreateSessionRequest_Seed{Seed: t.script.Seed},
		Labels:    labels,
		RequestId: rand.Text(),
	})
	if err != nil {
		return fmt.Errorf("CreateSession: %w", err)
	}
	t.id = created.GetSession().GetId()
	for seat := range t.script.Players {
		joined, err := c.JoinSession(ctx, &pb.JoinSessionRequest{
			SessionId: t.id,
			Seat:      &seat,
			Name:      fmt.Sprint("Player ", seat),
			RequestId: rand.Text(),
		})
		if err != nil {
			return fmt.Errorf("JoinSession: %w", err)
		}
		t.tokens = append(t.tokens, joined.GetToken())
		t.sequence = joined.GetUpdate().GetSequence()
	}
	return nil
}

func (t *scriptedTable) movesLeft() int {
	return len(t.script.Moves) - t.played
}

// nextMove counts the script's next move as played, and returns its seat and its request.
func (t *scriptedTable) nextMove() (uint32, *pb.MakeMoveRequest) {
	next := t.script.Moves[t.played]
	t.played++
	return next.Seat, &pb.MakeMoveRequest{
		SessionId: t.id,
		Token:     t.tokens[next.Seat],
		Form:      &pb.MakeMoveRequest_Text{Text: next.Text},
		Decision:  &next.Decision,
		RequestId: rand.Text(),
	}
}

func (t *scriptedTable) move(ctx context.Context, c client) error {
	_, request := t.nextMove()
	moved, err := c.MakeMove(ctx, request)
	if err != nil {
		return fmt.Errorf("MakeMove %q: %w", request.GetText(), err)
	}
	t.sequence = moved.GetUpdate().GetSequence()
	return nil
}
