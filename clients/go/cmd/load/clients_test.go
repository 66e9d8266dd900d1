package main

import (
	"testing"
	"time"
)

func TestPercentilesAreByNearestRank(t *testing.T) {
	watch := startStopwatch(loadFlags{})
	for ms := 200; ms > 0; ms-- {
		watch.latencies = append(watch.latencies, time.Duration(ms)*time.Millisecond)
	}
	got, err := watch.measurement()
	if err != nil || got.Calls != 200 || got.P50Ms != 100 || got.P99Ms != 198 {
		t.Fatalf("got %+v and error %v", got, err)
	}
}
