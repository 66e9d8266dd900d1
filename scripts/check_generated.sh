#!/bin/sh
# Fails unless the committed Python and Go stubs are those that proto/ gives now.
set -eu
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
sh scripts/generate_python.sh "$fresh"
sh scripts/generate_go.sh "$fresh"
if ! diff -rq -x __init__.py -x __pycache__ "$fresh/croupier/v1" service/croupier/v1 ||
  ! diff -rq "$fresh/croupierv1" clients/go/croupierv1; then
  echo "The generated stubs are stale. Run: make generate" >&2
  exit 1
fi
