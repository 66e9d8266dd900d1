// Package reconnect retries calls and streams to a Croupier server.
package reconnect

import (
	"io"
	"math"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

const (
	retryLimit = time.Minute
	retryPause = 250 * time.Millisecond
)

// Promptly is a dial option that reconnects within a second of a server's return, because game
// clocks restart soon after an outage. gRPC's default backoff grows to two minutes.
var Promptly = grpc.WithConnectParams(grpc.ConnectParams{
	Backoff: backoff.Config{
		BaseDelay:  100 * time.Millisecond,
		Multiplier: 1.6,
		Jitter:     0.2,
		MaxDelay:   400 * time.Millisecond,
	},
	MinConnectTimeout: 4 * time.Second,
})

// Retry calls attempt again after each temporary failure, until a minute passes with no progress.
// An attempt that reads a stream calls progress at each response. io.EOF counts as success.
func Retry(attempt func(progress func()) error) error {
	return retry(attempt, retryLimit)
}

// RetryForEver is like Retry, but never gives up. It suits a bot, whose competition waits for it.
func RetryForEver(attempt func(progress func()) error) error {
	return retry(attempt, math.MaxInt64)
}

func retry(attempt func(progress func()) error, limit time.Duration) error {
	lastProgress := time.Now()
	for {
		err := attempt(func() { lastProgress = time.Now() })
		if err == nil || err == io.EOF {
			return nil
		}
		asked := detail[*errdetails.RetryInfo](err).GetRetryDelay().AsDuration()
		if !isTemporary(err) || time.Since(lastProgress)+asked > limit {
			return err
		}
		time.Sleep(max(retryPause, asked))
	}
}

// Reason gives the reason of one of the server's own errors, such as "SEAT_TAKEN"; else "".
func Reason(err error) string {
	return detail[*errdetails.ErrorInfo](err).GetReason()
}

// detail gives the error's status detail of type T, or nil if there is none.
func detail[T any](err error) (none T) {
	for _, each := range status.Convert(err).Details() {
		if found, ok := each.(T); ok {
			return found
		}
	}
	return none
}

// isTemporary tells whether the same call may succeed later.
func isTemporary(err error) bool {
	switch status.Code(err) {
	case codes.Unavailable, codes.Canceled, codes.DeadlineExceeded:
		return true
	case codes.Internal, codes.Unknown, codes.Aborted, codes.DataLoss:
		// An error with no reason comes from a proxy that cut the stream or sent an error page.
		return Reason(err) == "" || Reason(err) == "HISTORY_LOST"
	}
	return Reason(err) == "RATE_LIMITED"
}
