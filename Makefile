PYTHON ?= python3
# Cargo's profiles. .ci/run sets both to `ci`, so that each crate is compiled once.
EXTENSION_PROFILE ?= release
TEST_PROFILE ?= test

BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet --constraint constraints.txt
LAST_RELEASE := 01f2ee4
# Zig links against an old glibc, so that the wheel installs wherever PyArrow's does.
WHEEL_FLAGS := $(if $(filter Linux,$(shell uname)),--zig --compatibility manylinux_2_28)
WORKSPACE := --manifest-path core_rs/Cargo.toml
BASELINE := tests/compatibility/protocol.binpb
NODE_MODULES := clients/node_modules/.package-lock.json
FUZZ := --manifest-path core_rs/fuzz/Cargo.toml
RUST_BOT := --manifest-path clients/rust/Cargo.toml
CARGO_TEST := cargo test $(WORKSPACE) --locked --quiet --workspace --profile $(TEST_PROFILE)
PYTEST := $(BIN)/pytest --quiet --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
QUICK_TESTS := tests/library tests/cli tests/test_layers.py tests/compatibility/test_public_names.py \
	tests/service/test_sessions.py tests/service/test_positions.py
EXTENSION := service/croupier/_core.abi3.so
EXTENSION_SOURCES := $(shell find core_rs proto \( -name target -o -name tests -o -name fuzz -o -name wasm \) -prune -o \
	\( -name '*.rs' -o -name '*.proto' -o -name '*.nn' -o -name 'Cargo.*' \) -print)

# rustup's folder is not on the PATH of a shell that was open before Rust was installed.
export PATH := $(CURDIR)/$(BIN):$(PATH):$(CURDIR)/.tools/bin:$(HOME)/.cargo/bin

.PHONY: help install develop serve check test lint format generate baseline bench dist wheel engine test-dist test-wheel test-cluster
.PHONY: build-rust-tests test-rust test-python lint-python lint-rust lint-fuzz lint-wasm lint-clients lint-protocol
.NOTPARALLEL:

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

install: .venv/.package ## Build the extension and install the package in .venv

develop: install .venv/.dev ## Also install the tools for tests and checks

serve: install ## Run the server; pass flags as ARGS="--port 50052"
	@exec $(BIN)/croupier serve $(ARGS)

check: lint-python lint-rust test-rust ## Run the quick tests and linters, which need only Python and Rust
	$(PYTEST) $(QUICK_TESTS)

test: develop test-rust test-python ## Run the tests; those that need a missing tool are skipped

build-rust-tests:
	$(CARGO_TEST) --no-run

test-rust:
	$(CARGO_TEST)

test-python: develop
	$(PYTEST)

lint: lint-python lint-rust lint-fuzz lint-wasm lint-clients lint-protocol ## Check style, types, the protocol and the generated files

lint-python: develop
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/stubtest --mypy-config-file pyproject.toml croupier._core

lint-rust:
	cargo fmt $(WORKSPACE) --all --check
	cargo clippy $(WORKSPACE) --locked --all-targets --profile $(EXTENSION_PROFILE) -- -D warnings

lint-fuzz:
	cargo fmt $(FUZZ) --check
	cargo clippy $(FUZZ) --locked --no-default-features --profile $(EXTENSION_PROFILE) \
		--target-dir core_rs/target -- -D warnings

lint-wasm:
	@sh scripts/require.sh wasm
	PATH="$(WASM_RUST_BIN:%=%:)$$PATH" cargo clippy $(WORKSPACE) --locked --package croupier-wasm \
		--target wasm32-unknown-unknown --profile wasm -- -D warnings

lint-clients: $(NODE_MODULES)
	@sh scripts/require.sh go
	cargo fmt $(RUST_BOT) --check
	@# Lints while it builds, so that the test which runs the bot need not build its dependencies again.
	RUSTC_WORKSPACE_WRAPPER=clippy-driver cargo rustc $(RUST_BOT) --locked -- -D warnings
	npm --prefix clients run lint
	! gofmt -l clients/go | grep .
	go -C clients/go vet ./...

lint-protocol: develop $(NODE_MODULES)
	@sh scripts/require.sh buf
	@sh scripts/require.sh go
	buf lint
	buf breaking --against $(BASELINE)
	sh scripts/check_generated.sh

format: .venv/.dev $(NODE_MODULES) ## Format the sources
	$(BIN)/ruff check --select I --fix
	$(BIN)/ruff format
	cargo fmt $(WORKSPACE) --all
	cargo fmt $(FUZZ)
	cargo fmt $(RUST_BOT)
	npm --prefix clients run format
	gofmt -w clients/go

generate: develop $(NODE_MODULES) ## Write the stubs, the API reference, the web bundle and the versions again
	@sh scripts/require.sh buf
	@sh scripts/require.sh go
	sh scripts/generate.sh .

baseline: ## At a release, keep today's protocol as the one that lint forbids breaking
	@sh scripts/require.sh buf
	buf breaking --against $(BASELINE)
	buf build --exclude-source-info --output $(BASELINE)

dist: wheel $(NODE_MODULES) ## Write all that a release ships to dist/; needs Node, Helm and Rust's WebAssembly target
	@sh scripts/require.sh helm
	@sh scripts/require.sh wasm
	$(BIN)/maturin sdist --out dist
	npm pack ./clients/typescript ./clients/engine --pack-destination dist
	helm package deploy/helm/croupier --destination dist

wheel: .venv/.created ## Write only this platform's wheel to dist/
	rm -rf dist
	$(PIP) --group wheel
	$(BIN)/maturin build --release --out dist $(WHEEL_FLAGS)

engine: $(NODE_MODULES) ## Build the rules and bots for pages, in clients/engine/dist
	@sh scripts/require.sh rust
	@sh scripts/require.sh wasm
	npm --prefix clients/engine run build

test-dist: dist develop ## Install and use each package in a clean environment
	$(BIN)/pytest --verbose --timeout 1800 tests/packages

test-wheel: wheel develop
	$(BIN)/pytest --verbose --timeout 1800 tests/packages/test_wheel.py

test-cluster: develop ## Run the chart on a node in a virtual machine; needs root and the tools that it names
	@sh scripts/require.sh cluster
	mkdir -p .cluster
	bash tests/cluster/build_node.sh $(CURDIR)/.cluster
	bash tests/cluster/build_images.sh $(CURDIR)/.cluster $(LAST_RELEASE)
	CROUPIER_CLUSTER_DIR=.cluster CROUPIER_LAST_RELEASE=$(LAST_RELEASE) \
		unshare --net $(BIN)/pytest --verbose --timeout 1800 --durations 0 tests/cluster

bench: develop ## Measure the engine, the library, the service and tournaments; needs Go and Node
	$(BIN)/croupier bench
	$(BIN)/python -m bench.survey
	$(BIN)/python -m bench.library
	$(BIN)/python -m bench.positions
	$(BIN)/python -m bench.service
	$(BIN)/python -m bench.tournaments
	$(BIN)/python -m bench.busy_bots

# Each stamp is written last, so a step that was interrupted runs again.
.venv/.created: constraints.txt
	@sh scripts/require.sh python "$(PYTHON)"
	@sh scripts/require.sh rust
	test -x $(BIN)/pip || "$(PYTHON)" -m venv .venv
	$(PIP) pip maturin
	@touch $@

.venv/.dev: .venv/.created pyproject.toml
	$(PIP) --group dev
	@touch $@

$(NODE_MODULES): clients/package-lock.json
	@sh scripts/require.sh node
	npm --prefix clients ci --no-audit --no-fund

# With build isolation, Python's path would differ each time and Cargo would rebuild PyO3.
.venv/.package: .venv/.created pyproject.toml $(EXTENSION_SOURCES) $(EXTENSION)
	@sh scripts/require.sh rust
	@echo "Building the extension with Cargo's $(EXTENSION_PROFILE) profile; the first time takes a few minutes."
	MATURIN_PEP517_ARGS="--profile $(EXTENSION_PROFILE)" $(PIP) --no-build-isolation --editable .
	@touch $@

# If the extension has been deleted, this empty rule puts .package out of date.
$(EXTENSION):
