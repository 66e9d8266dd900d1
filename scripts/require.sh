#!/bin/sh
# Says what to install when a prerequisite is missing: require.sh python PYTHON | rust | wasm | buf | go | node | helm | cluster
set -eu

lacking() {
  echo "$*" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

case $1 in
python)
  advice="Install Python 3.11 or newer, or name one: make PYTHON=python3.12"
  has "$2" || lacking "$2 was not found. $advice"
  "$2" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    lacking "$2 is $("$2" --version 2>&1). $advice"
  "$2" -c 'import ensurepip, venv' 2>/dev/null ||
    lacking "$2 cannot make a virtual environment. Install its venv module (Debian: python3-venv)."
  ;;
rust)
  needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' core_rs/Cargo.toml)
  advice="Install Rust $needed or newer from https://rustup.rs, or run: rustup update stable"
  has cargo || lacking "cargo was not found. $advice"
  found=$(rustc --version | cut -d ' ' -f 2)
  [ -n "$found" ] || lacking "rustc does not run. $advice"
  oldest=$(printf '%s\n' "$needed" "$found" | sort -t . -k 1,1n -k 2,2n -k 3,3n | head -n 1)
  [ "$oldest" = "$needed" ] || lacking "Rust $found is too old. $advice"
  # Rust links with cc, which may be installed without the C library's own files.
  program=$(mktemp)
  trap 'rm -f "$program"' EXIT
  echo 'int main(void) { return 0; }' | cc -x c -o "$program" - 2>/dev/null ||
    lacking "cc cannot link a program. Install a C compiler" \
      "(Debian: gcc and libc6-dev; macOS: xcode-select --install)."
  ;;
wasm)
  [ -d "$("${WASM_RUST_BIN:+$WASM_RUST_BIN/}rustc" --print target-libdir --target wasm32-unknown-unknown)" ] ||
    lacking "Rust's WebAssembly target was not found. Run: rustup target add wasm32-unknown-unknown"
  ;;
buf)
  has buf || lacking "buf was not found. Install it: https://buf.build/docs/installation"
  ;;
go)
  has go || lacking "go was not found. Install it: https://go.dev/dl"
  ;;
node)
  has node && has npm || lacking "node or npm was not found. Install Node 20.19 or newer."
  ;;
helm)
  has helm || lacking "helm was not found. Install it: https://helm.sh/docs/intro/install"
  ;;
cluster)
  [ "$(id -u)" = 0 ] || lacking "Building the node and its network takes root."
  for program in qemu-system-x86_64 mmdebstrap buildah catatonit mkfs.ext4 ip pg_config helm kubectl \
    kube-apiserver kubelet etcd coredns; do
    has $program || lacking "$program was not found. On Debian 12, run:
  apt-get install qemu-system-x86 mmdebstrap buildah catatonit e2fsprogs iproute2 postgresql
  micromamba create -p ./.tools -c conda-forge kubernetes-helm=4.2.0 kubernetes-server=1.34.3 \\
    kubernetes-client=1.34.3 etcd=3.4.16 coredns=1.8.4"
  done
  ;;
*)
  lacking "unknown prerequisite $1"
  ;;
esac
