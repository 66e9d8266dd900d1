// Package reconnect tells which failed calls to a Croupier server are worth making again.
package reconnect

import (
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// Promptly finds a server within a second of its return, as clocks soon run again after an outage.
// By default, gRPC comes to wait two minutes between tries.
var Promptly = grpc.WithConnectParams(grpc.ConnectParams{
	Backoff: backoff.Config{
		BaseDelay:  100 * time.Millisecond,
		Multiplier: 1.6,
		Jitter:     0.2,
		MaxDelay:   400 * time.Millisecond,
	},
	MinConnectTimeout: 4 * time.Second,
})

// Reason gives the reason of one of the server's own errors, such as "SEAT_TAKEN"; else "".
func Reason(err error) string {
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok {
			return info.Reason
		}
	}
	return ""
}

// IsPassing tells whether the same call may succeed later.
func IsPassing(err error) bool {
	switch status.Code(err) {
	case codes.Unavailable, codes.Canceled, codes.DeadlineExceeded:
		return true
	case codes.Internal, codes.Unknown, codes.Aborted, codes.DataLoss:
		// With no reason, a proxy has cut the stream or sent an error page.
		return Reason(err) == ""
	}
	return Reason(err) == "RATE_LIMITED"
}
