#!/bin/sh
# Fails unless the committed stubs, reference, web bundle and versions are those that their sources give.
set -eu
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
sh scripts/generate.sh "$fresh"
stale=
for path in service/croupier/v1 clients/go/croupierv1 clients/typescript/src/gen clients/web/src/gen \
  docs/reference.md service/croupier/_web deploy/helm/croupier/Chart.yaml \
  clients/typescript/package.json clients/engine/package.json clients/package-lock.json; do
  diff -rq -x __init__.py -x __pycache__ "$fresh/$path" "$path" || stale=yes
done
if [ "$stale" ]; then
  echo "Generated files are stale. Run: make generate" >&2
  exit 1
fi
