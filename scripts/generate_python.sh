#!/bin/sh
# Writes the Python messages and stubs for proto/ under the folder given.
set -eu
out=$1
PATH=$PWD/.venv/bin:$PATH
python -m grpc_tools.protoc -I proto --python_out="$out" --mypy_out="quiet:$out" proto/croupier/v1/*.proto
python -m grpc_tools.protoc -I proto --grpc_python_out="$out" --mypy_grpc_out="quiet:$out" \
  proto/croupier/v1/*_service.proto
