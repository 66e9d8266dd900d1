#!/bin/sh
# Fails unless the committed stubs, reference and web bundle are those that their sources give now.
set -eu
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
sh scripts/generate.sh "$fresh"
stale=
for path in service/croupier/v1 clients/go/croupierv1 clients/typescript/src/gen \
  docs/reference.md service/croupier/_web; do
  diff -rq -x __init__.py -x __pycache__ "$fresh/$path" "$path" || stale=yes
done
if [ "$stale" ]; then
  echo "Generated files are stale. Run: make generate" >&2
  exit 1
fi
