#!/usr/bin/env bash
# Builds the image of the checkout, that of the release $2 and the pods' pause image, as archives
# in the folder $1/images.
set -euo pipefail
shopt -s inherit_errexit
work=$1 release=$2
cd "$(dirname "$0")/../.."

# Buildah keeps its images in the work folder, so that a stand-in never shadows a real image.
export BUILDAH_ISOLATION=chroot
buildah() { command buildah --root "$work/buildah" --runroot "$work/buildah-run" "$@"; }

# Starts a container of Debian's base system, and prints its name. Passes its flags to mmdebstrap.
debian() {
  local container
  container=$(buildah from scratch)
  mmdebstrap --quiet --variant=minbase "$@" bookworm "$(buildah mount "$container")" >&2
  echo "$container"
}

debian_stand_in() {
  local container
  container=$(debian)
  buildah commit --quiet --rm "$container" "$1"
}

# Has this machine's Rust and its trusted roots, with which it reaches the same package indexes.
rust_stand_in() {
  local container roots=/etc/ssl/machine.crt
  container=$(debian --include=gcc,libc6-dev,ca-certificates)
  cp -r "$(rustc --print sysroot)"/{bin,lib} "$(buildah mount "$container")/usr/local"
  buildah copy --quiet "$container" /etc/ssl/certs/ca-certificates.crt $roots
  buildah config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin --env PIP_CERT=$roots \
    --env CARGO_HTTP_CAINFO=$roots "$container"
  buildah commit --quiet --rm "$container" "$1"
}

# Builds the Dockerfile of the source tree $1 as croupier:$2.
build() {
  buildah build --quiet --pull-never --layers --force-rm --file "$1/deploy/Dockerfile" \
    --tag "croupier:$2" "$1"
  archive "croupier:$2"
}

# Layers stay uncompressed, as an emulated processor would take minutes to inflate them.
archive() {
  buildah push --quiet "$1" "docker-archive:$work/images/${1/:/-}.tar:$1"
}

rm -rf "$work/images" "$work/release"
mkdir -p "$work/images" "$work/release"
git archive "$release" | tar -x -C "$work/release"
for base in $(awk '$1 == "FROM" { print $2 }' {.,"$work/release"}/deploy/Dockerfile | sort -u); do
  buildah pull --quiet --policy missing "$base" || {
    echo "Making a stand-in for $base"
    "${base%%:*}_stand_in" "$base"
  }
done
# Much of each build uses one core.
build "$work/release" "$release" &
build . "$(awk '$1 == "version:" { print $2 }' deploy/helm/croupier/Chart.yaml)"
wait $!

pause=$(buildah from scratch)
buildah copy --quiet "$pause" "$(command -v catatonit)" /pause
buildah config --entrypoint '["/pause", "-P"]' "$pause"
buildah commit --quiet --rm "$pause" pause:1
archive pause:1
