apiVersion: v2
name: croupier
description: A game engine and gRPC service for Splendor and 7 Wonders
# `make generate` copies both from core_rs/Cargo.toml.
version: 0.2.0
appVersion: "0.2.0"
# gRPC probes are stable from here on.
kubeVersion: ">=1.27.0-0"
