"""The messages and gRPC stubs of the `croupier.v1` protocol. `make generate` writes them."""
