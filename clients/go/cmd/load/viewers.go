package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"strings"

	pb "croupier/croupierv1"

	"github.com/gorilla/websocket"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
)

// A viewer is one page's connections to a table, as a seat or as a spectator.
type viewer interface {
	// move sends a move. A refusal fails this call or the following `next`.
	move(*pb.MakeMoveRequest) error
	// next waits for the next update.
	next() error
}

// openViewer starts following a table over the transport that the flags name, and reads the
// snapshot.
func openViewer(ctx context.Context, s loadFlags, id, token string) (viewer, error) {
	var opened viewer
	var err error
	switch s.transport {
	case "websocket":
		opened, err = openSocket(ctx, s.http, id, token)
	case "connect":
		opened, err = openConnect(ctx, s.http, "proto", proto.Marshal, id, token)
	case "connect-json":
		opened, err = openConnect(ctx, s.http, "json", protojson.Marshal, id, token)
	case "grpc":
		opened, err = openGrpc(ctx, s.ports, id, token)
	default:
		err = fmt.Errorf("there is no transport %q", s.transport)
	}
	if err != nil {
		return nil, err
	}
	return opened, opened.next()
}

type socketViewer struct{ *websocket.Conn }

func openSocket(ctx context.Context, url, id, token string) (viewer, error) {
	connection, _, err := (&websocket.Dialer{}).DialContext(ctx, "ws"+strings.TrimPrefix(url, "http")+"/ws", nil)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { connection.Close() })
	v := socketViewer{connection}
	return v, v.send(&pb.MultiplexRequest{Follows: []*pb.Follow{{SessionId: id, Token: token}}})
}

func (v socketViewer) send(request *pb.MultiplexRequest) error {
	encoded, err := proto.Marshal(request)
	if err != nil {
		return err
	}
	return v.WriteMessage(websocket.BinaryMessage, encoded)
}

func (v socketViewer) move(move *pb.MakeMoveRequest) error {
	return v.send(&pb.MultiplexRequest{Moves: []*pb.MakeMoveRequest{move}})
}

func (v socketViewer) next() error {
	for {
		_, encoded, err := v.ReadMessage()
		var response pb.MultiplexResponse
		if err := errors.Join(err, proto.Unmarshal(encoded, &response)); err != nil {
			return err
		}
		for _, result := range response.GetResults() {
			if refusal := result.GetRefusal(); refusal != nil {
				return fmt.Errorf("a move was refused: %s", refusal.GetMessage())
			}
		}
		// The workloads make a move only after all have seen the last, so updates come one by one.
		if len(response.GetUpdates()) > 0 {
			return nil
		}
		for _, end := range response.GetEnds() {
			return fmt.Errorf("a follow ended: %s", end.GetRefusal().GetMessage())
		}
	}
}

type connectViewer struct {
	ctx        context.Context
	client     *http.Client
	url, codec string
	marshal    func(proto.Message) ([]byte, error)
	watch      io.Reader
}

func openConnect(ctx context.Context, url, codec string, marshal func(proto.Message) ([]byte, error), id, token string) (viewer, error) {
	v := connectViewer{ctx: ctx, client: &http.Client{Transport: &http.Transport{}}, url: url, codec: codec, marshal: marshal}
	request, err := marshal(&pb.WatchSessionRequest{SessionId: id, Token: token})
	if err != nil {
		return nil, err
	}
	envelope := binary.BigEndian.AppendUint32([]byte{0}, uint32(len(request)))
	v.watch, err = v.post("WatchSession", "connect+"+codec, append(envelope, request...))
	return v, err
}

func (v connectViewer) post(method, subtype string, body []byte) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(v.ctx, "POST", v.url+"/croupier.v1.SessionService/"+method, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("content-type", "application/"+subtype)
	response, err := v.client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		cause, _ := io.ReadAll(response.Body)
		return nil, fmt.Errorf("%s: %s", method, cause)
	}
	return response.Body, nil
}

func (v connectViewer) call(method string, request proto.Message) ([]byte, error) {
	encoded, err := v.marshal(request)
	if err != nil {
		return nil, err
	}
	answer, err := v.post(method, v.codec, encoded)
	if err != nil {
		return nil, err
	}
	defer answer.Close()
	return io.ReadAll(answer)
}

func (v connectViewer) move(move *pb.MakeMoveRequest) error {
	_, err := v.call("MakeMove", move)
	return err
}

// A connectChannel lets the generated gRPC client make its unary calls by Connect.
type connectChannel struct {
	grpc.ClientConnInterface
	connectViewer
}

func newConnectChannel(ctx context.Context, url string) connectChannel {
	own := &http.Client{Transport: &http.Transport{}}
	return connectChannel{connectViewer: connectViewer{ctx: ctx, client: own, url: url, codec: "proto", marshal: proto.Marshal}}
}

func (c connectChannel) Invoke(_ context.Context, method string, request, reply any, _ ...grpc.CallOption) error {
	answer, err := c.call(path.Base(method), request.(proto.Message))
	return errors.Join(err, proto.Unmarshal(answer, reply.(proto.Message)))
}

func (v connectViewer) next() error {
	for {
		var prefix [5]byte
		if _, err := io.ReadFull(v.watch, prefix[:]); err != nil {
			return err
		}
		message := make([]byte, binary.BigEndian.Uint32(prefix[1:]))
		if _, err := io.ReadFull(v.watch, message); err != nil {
			return err
		}
		if prefix[0] != 0 {
			return fmt.Errorf("a watch ended: %s", message)
		}
		if isHeartbeat := len(message) <= len("{}"); !isHeartbeat {
			return nil
		}
	}
}

type grpcViewer struct {
	ctx    context.Context
	client client
	watch  pb.SessionService_WatchSessionClient
}

func openGrpc(ctx context.Context, ports []int, id, token string) (viewer, error) {
	own, err := connect(ctx, ports, 1)
	if err != nil {
		return nil, err
	}
	watch, err := own[0].WatchSession(ctx, &pb.WatchSessionRequest{SessionId: id, Token: token})
	return grpcViewer{ctx, own[0], watch}, err
}

func (v grpcViewer) move(move *pb.MakeMoveRequest) error {
	_, err := v.client.MakeMove(v.ctx, move)
	return err
}

func (v grpcViewer) next() error {
	for {
		if message, err := v.watch.Recv(); err != nil || message.GetUpdate() != nil {
			return err
		}
	}
}
