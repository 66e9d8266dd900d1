#!/bin/sh
# Writes the Go messages and stubs for proto/ to croupierv1/ under the folder given.
set -eu
out=$1
PATH=$PWD/.venv/bin:$PATH
messages=$(go -C clients/go tool -n protoc-gen-go)
stubs=$(go -C clients/go tool -n protoc-gen-go-grpc)
protos=$(find proto -name '*.proto' | LC_ALL=C sort)

options=module=croupier

rm -f "$out"/croupierv1/*.pb.go
# shellcheck disable=SC2086
python -m grpc_tools.protoc -I proto \
  --plugin=protoc-gen-go="$messages" --go_out="$out" --go_opt="$options" \
  --plugin=protoc-gen-go-grpc="$stubs" --go-grpc_out="$out" --go-grpc_opt="$options" $protos
