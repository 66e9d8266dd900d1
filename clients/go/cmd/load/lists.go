package main

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	pb "croupier/croupierv1"
)

func listPages(ctx context.Context, s loadFlags, clients []client) (measurement, error) {
	status, known := pb.SessionStatus_value["SESSION_STATUS_"+strings.ToUpper(s.status)]
	if !known {
		return measurement{}, fmt.Errorf("-status takes lobby, playing or finished, not %q", s.status)
	}
	request := &pb.ListSessionsRequest{
		PageSize:  uint32(s.pageSize),
		PageToken: s.pageToken,
		Status:    pb.SessionStatus(status),
	}
	var listed atomic.Int64
	timing := startStopwatch(s)
	err := share(clients, s.calls, func(c client, _ int) error {
		defer timing.lap(time.Now())
		page, err := c.ListSessions(ctx, request)
		listed.Add(int64(len(page.GetSessions())))
		return err
	})
	if err != nil {
		return measurement{}, fmt.Errorf("ListSessions: %w", err)
	}
	measured, err := timing.measurement()
	measured.Received = listed.Load()
	return measured, err
}
