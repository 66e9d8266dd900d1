#!/usr/bin/env bash
# Writes the node's kernel, initrd and root file system to the folder $1.
set -euo pipefail
root=$1/root

rm -rf "$root"
mmdebstrap --quiet --variant=minbase --skip=check/empty \
  --include=linux-image-cloud-amd64,kmod,containerd,runc,containernetworking-plugins,iptables,iproute2 \
  bookworm "$root"
for program in kubelet kube-proxy coredns; do
  install "$(command -v "$program")" "$root/usr/bin"
done
cp "$root"/boot/vmlinuz-* "$1/kernel"
cp "$root"/boot/initrd.img-* "$1/initrd"
