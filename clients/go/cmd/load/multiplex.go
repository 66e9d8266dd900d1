package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	pb "croupier/croupierv1"
)

const (
	mostPerMessage = 1000
	// A subscription's id is its table's index times seatsPerTable, plus its seat number.
	seatsPerTable = 8
)

// A multiplexer plays many tables over one stream. It follows every seat, and makes each move when
// the stream has brought that seat its turn.
type multiplexer struct {
	stream pb.SessionService_MultiplexClient
	tables []*scriptedTable
	views  bool
	outbox chan *pb.MakeMoveRequest
	// sentAt holds the time at which each move was sent, indexed by the move's number in the
	// stream.
	sentAt     []time.Time
	unanswered int
	// firstTurns holds each table's opening turn until the table is started.
	firstTurns []*pb.FollowUpdate
	started    int
}

// playMultiplexed times moves until the time is up or no game is left to start.
func playMultiplexed(ctx context.Context, s loadFlags, clients []client) (measurement, error) {
	tables, err := openTables(ctx, s, clients)
	if err != nil {
		return measurement{}, err
	}
	stream, err := clients[0].Multiplex(ctx)
	if err != nil {
		return measurement{}, err
	}
	m := multiplexer{stream: stream, tables: tables, views: s.views}
	m.outbox = make(chan *pb.MakeMoveRequest, len(tables))
	if err := m.followAll(); err != nil {
		return measurement{}, err
	}
	go m.sendMoves()
	defer close(m.outbox)

	timing, done := startStopwatch(s), setAfter(s.duration)
	for range min(s.atOnce, len(tables)) {
		if err := m.startTable(); err != nil {
			return measurement{}, err
		}
	}
	var turns int64
	for m.unanswered > 0 || !done.Load() {
		response, err := stream.Recv()
		if err != nil {
			return measurement{}, fmt.Errorf("Multiplex: %w", err)
		}
		for _, result := range response.GetResults() {
			if refusal := result.GetRefusal(); refusal != nil {
				return measurement{}, fmt.Errorf("a move was refused: %s", refusal.GetMessage())
			}
			timing.lap(m.sentAt[result.GetNumber()])
			m.unanswered--
		}
		for _, update := range response.GetUpdates() {
			if turns++; !done.Load() && update.GetUpdate().GetSession() == nil {
				if err := m.answer(update); err != nil {
					return measurement{}, err
				}
			}
		}
		for _, end := range response.GetEnds() {
			if refusal := end.GetRefusal(); refusal != nil {
				return measurement{}, fmt.Errorf("a follow ended: %s", refusal.GetMessage())
			}
			if end.GetFollowId()%seatsPerTable != 0 || done.Load() {
				continue
			}
			if m.started < len(tables) {
				if err := m.startTable(); err != nil {
					return measurement{}, err
				}
			} else {
				done.Store(true)
			}
		}
	}
	measured, err := timing.measurement()
	measured.Received = turns
	return measured, err
}

// followAll follows every seat, and reads the snapshots.
func (m *multiplexer) followAll() error {
	omit := &pb.Omit{View: !m.views, LegalMoves: !m.views, Events: !m.views}
	var follows []*pb.Follow
	for i, t := range m.tables {
		for seat, token := range t.tokens {
			id := uint64(i*seatsPerTable + seat)
			follows = append(follows, &pb.Follow{Id: id, SessionId: t.id, Token: token, TurnsOnly: true, Omit: omit})
		}
	}
	m.firstTurns = make([]*pb.FollowUpdate, len(m.tables))
	for some := range slices.Chunk(follows, mostPerMessage) {
		if err := m.stream.Send(&pb.MultiplexRequest{Follows: some}); err != nil {
			return fmt.Errorf("Multiplex: %w", err)
		}
		for missing := len(some); missing > 0; {
			response, err := m.stream.Recv()
			if err != nil {
				return fmt.Errorf("Multiplex: %w", err)
			}
			for _, end := range response.GetEnds() {
				return fmt.Errorf("a follow ended: %s", end.GetRefusal().GetMessage())
			}
			for _, snapshot := range response.GetUpdates() {
				missing--
				scriptedTable, seat := snapshot.GetFollowId()/seatsPerTable, snapshot.GetFollowId()%seatsPerTable
				if uint32(seat) == m.tables[scriptedTable].script.Moves[0].Seat {
					m.firstTurns[scriptedTable] = snapshot
				}
			}
		}
	}
	return nil
}

func (m *multiplexer) startTable() error {
	turn := m.firstTurns[m.started]
	m.firstTurns[m.started] = nil
	m.started++
	return m.answer(turn)
}

// answer finds the script's next move among the turn's legal moves, and queues it for sending.
func (m *multiplexer) answer(turn *pb.FollowUpdate) error {
	t, update := m.tables[turn.GetFollowId()/seatsPerTable], turn.GetUpdate()
	next := t.script.Moves[t.played]
	decision, listed := update.GetDecision(), slices.Contains(update.GetActionIds(), next.ActionID)
	if m.views {
		decision = update.GetView().GetDecision()
		listed = update.GetView() != nil && slices.ContainsFunc(update.GetLegalMoves(), func(legal *pb.LegalMove) bool {
			return legal.GetText() == next.Text
		})
	}
	if !listed || decision != next.Decision {
		return fmt.Errorf("update %d of session %s does not offer %q", update.GetSequence(), t.id, next.Text)
	}
	t.played++
	m.unanswered++
	m.sentAt = append(m.sentAt, time.Now())
	m.outbox <- &pb.MakeMoveRequest{
		SessionId: t.id,
		Token:     t.tokens[next.Seat],
		Form:      &pb.MakeMoveRequest_ActionId{ActionId: next.ActionID},
		Decision:  &decision,
		RequestId: rand.Text(),
	}
	return nil
}

// sendMoves sends the queued moves. It ignores send errors, as the receiving side reports a broken
// stream.
func (m *multiplexer) sendMoves() {
	// Results omit the view: the next turn arrives by subscription, so a result only confirms the
	// move.
	omit := &pb.Omit{View: true, LegalMoves: true, Events: true}
	for first := range m.outbox {
		moves := []*pb.MakeMoveRequest{first}
		for len(moves) < mostPerMessage && len(m.outbox) > 0 {
			moves = append(moves, <-m.outbox)
		}
		if m.stream.Send(&pb.MultiplexRequest{Moves: moves, Omit: omit}) != nil {
			return
		}
	}
}
