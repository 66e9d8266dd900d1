#!/bin/sh
# Writes every generated file under the folder given, at the path that it has in the checkout.
set -eu
out=$(cd "$1" && pwd)
PATH=$PWD/.venv/bin:$PWD/clients/node_modules/.bin:$PATH
mkdir -p "$out/service" "$out/clients/go" "$out/docs" "$out/clients/web/src/gen"

rm -f "$out"/service/croupier/v1/*_pb2*
sh scripts/generate_python.sh "$out/service"
sh scripts/generate_go.sh "$out/clients/go"
buf generate --template clients/typescript/buf.gen.yaml --output "$out/clients"
python scripts/generate_reference.py >"$out/docs/reference.md"
python scripts/generate_versions.py "$out"
python scripts/generate_cause_kinds.py >"$out/clients/web/src/gen/cause-kinds.json"
node clients/web/catalogues.js clients/web/messages "$out/clients/web/src/gen/catalogues.ts"

# Last, as the bundle holds the TypeScript stubs.
rm -rf "$out/service/croupier/_web"
node clients/web/build.js "$out/service/croupier/_web"
