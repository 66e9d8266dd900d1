// Load drives a Croupier server on this machine and prints what it measured as JSON.
// bench/service.py starts the servers and writes the games that it plays.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
)

type loadFlags struct {
	ports                                                         []int
	clients, sessions, atOnce, advance, watchers, calls, pageSize int
	labels, pid                                                   int
	games, status, pageToken, key, http, transport                string
	duration, timeout                                             time.Duration
	linger, typedMoves, views                                     bool
}

type workload func(context.Context, loadFlags, []client) (measurement, error)

var workloads = map[string]workload{
	"games":      playWholeGames,
	"multiplex":  playMultiplexed,
	"pages":      playAsPages,
	"spectators": showToSpectators,
	"create":     createAndSeat,
	"hold":       playHeldGames,
	"watches":    dropWatches,
	"list":       listPages,
	"bot":        playAsBot,
}

const usage = `usage: load WORKLOAD -port PORT [flags]

  games      each client plays one whole game after another
  multiplex  one stream follows every seat, and plays many games at once
  pages      as games, but each seat has its own connections, and gets every update
  spectators many watchers follow one game
  create     clients create sessions and fill their seats
  hold       clients move in turn in many watched games, and finish none
  watches    clients open watches, read the snapshot and drop them
  list       clients read one page of the list again and again
  bot        each client is a stream of one remote bot, which plays a tournament at random

`

func main() {
	// The driver collects garbage less often, to leave processor time to the server on the same
	// cores.
	debug.SetGCPercent(800)
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(arguments []string) error {
	var s loadFlags
	flags := s.flags()
	if len(arguments) == 0 || workloads[arguments[0]] == nil {
		flags.Usage()
		return errors.New("name a workload first")
	}
	if err := flags.Parse(arguments[1:]); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	if err := s.check(); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	// The context is cancelled by a timer and has no deadline. gRPC would send a deadline with each
	// call, and the server would then keep a timer for each.
	time.AfterFunc(s.timeout, cancel)

	clients, err := connect(ctx, s.ports, s.clients)
	if err != nil {
		return err
	}
	measured, err := workloads[arguments[0]](ctx, s, clients)
	if ctx.Err() != nil {
		return fmt.Errorf("not done within %v", s.timeout)
	}
	if err != nil {
		return err
	}
	if err := json.NewEncoder(os.Stdout).Encode(measured); err != nil {
		return err
	}
	if s.linger {
		stop := context.AfterFunc(ctx, func() { os.Exit(1) })
		defer stop()
		_, err = io.Copy(io.Discard, os.Stdin)
	}
	return err
}

func (s *loadFlags) flags() *flag.FlagSet {
	flags := flag.NewFlagSet("load", flag.ExitOnError)
	flags.Usage = func() {
		fmt.Fprint(flags.Output(), usage)
		flags.PrintDefaults()
	}
	flags.Func("port", "the gRPC port on 127.0.0.1, or those of replicas with commas", s.readPorts)
	flags.IntVar(&s.pid, "pid", 0, "the server's process, whose processor time is then reported")
	flags.StringVar(&s.http, "http", "", "pages, spectators, create: the URL of the HTTP port")
	flags.StringVar(&s.transport, "transport", "grpc", "pages, spectators: grpc, connect, connect-json or websocket; create: grpc or connect")
	flags.IntVar(&s.clients, "clients", 64, "callers at once, each on its own connection")
	flags.StringVar(&s.games, "games", "", "a JSON file of seeded games with their moves")
	flags.IntVar(&s.sessions, "sessions", 64, "sessions to open before the timing starts")
	flags.StringVar(&s.key, "key", "", "an API key to create the sessions with, which puts them in its feed")
	flags.IntVar(&s.labels, "labels", 0, "with -key: labels on each session, each indexed as a player's id is")
	flags.IntVar(&s.atOnce, "at-once", 2000, "multiplex: sessions that are played at one time")
	flags.BoolVar(&s.views, "views", true, "multiplex: turns bring views and legal moves, and not only action ids")
	flags.IntVar(&s.advance, "advance", 0, "hold: moves to make in each session beforehand")
	flags.IntVar(&s.watchers, "watchers", 0, "hold, spectators: watchers, each on its own connection")
	flags.IntVar(&s.calls, "calls", 1000, "watches, list: how many")
	flags.IntVar(&s.pageSize, "page-size", 50, "list: sessions on a page")
	flags.StringVar(&s.pageToken, "page-token", "", "list: which page")
	flags.StringVar(&s.status, "status", "finished", "list: lobby, playing or finished")
	flags.DurationVar(&s.duration, "duration", 5*time.Second, "stop moving after this")
	flags.DurationVar(&s.timeout, "timeout", 15*time.Minute, "fail if not done after this")
	flags.BoolVar(&s.typedMoves, "typed-moves", false, "bot: ask for legal moves as messages too")
	flags.BoolVar(&s.linger, "linger", false, "after the report, stay connected until input ends")
	return flags
}

func (s *loadFlags) readPorts(text string) error {
	for each := range strings.SplitSeq(text, ",") {
		port, err := strconv.ParseUint(each, 10, 16)
		if err != nil {
			return err
		}
		s.ports = append(s.ports, int(port))
	}
	return nil
}

func (s loadFlags) check() error {
	if len(s.ports) == 0 {
		return errors.New("-port is missing")
	}
	for _, limit := range []struct {
		name               string
		value, least, most int
	}{
		{"at-once", s.atOnce, 1, 100_000},
		{"clients", s.clients, 1, 1000},
		{"sessions", s.sessions, s.clients, 100_000},
		{"advance", s.advance, 0, 1000},
		{"watchers", s.watchers, 0, 10_000},
		{"calls", s.calls, 1, 10_000_000},
		{"page-size", s.pageSize, 1, 100},
	} {
		if limit.value < limit.least || limit.value > limit.most {
			return fmt.Errorf("-%s takes %d to %d, not %d", limit.name, limit.least, limit.most, limit.value)
		}
	}
	if s.duration <= 0 || s.timeout <= 0 {
		return errors.New("-duration and -timeout must be above 0")
	}
	return nil
}
