apiVersion: v2
name: croupier
description: A game engine and gRPC service for Splendor and 7 Wonders
version: 0.1.0
appVersion: "0.1.0"
# gRPC probes are stable from here on.
kubeVersion: ">=1.27.0-0"
