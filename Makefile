PYTHON ?= python3

BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet --constraint constraints.txt
WORKSPACE := --manifest-path core_rs/Cargo.toml
BASELINE := tests/compatibility/protocol.binpb
EXTENSION := service/croupier/_core.abi3.so
EXTENSION_SOURCES := $(shell find core_rs proto \( -name target -o -name tests \) -prune -o \
	\( -name '*.rs' -o -name '*.proto' -o -name 'Cargo.*' \) -print)

# rustup's folder is not on the PATH of a shell that was open before Rust was installed.
export PATH := $(CURDIR)/$(BIN):$(PATH):$(CURDIR)/.tools/bin:$(HOME)/.cargo/bin

.PHONY: help install serve test lint format generate baseline bench
.NOTPARALLEL:

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-9s %s\n", $$1, $$2 }' Makefile

install: .venv/.package ## Build the extension and install the package in .venv

serve: install ## Run the server; pass flags as ARGS="--port 50052"
	@exec $(BIN)/croupier serve $(ARGS)

test: install .venv/.dev ## Run the Rust and Python tests
	cargo test $(WORKSPACE) --locked --quiet
	$(BIN)/pytest --quiet

lint: install .venv/.dev ## Check style, types, the protocol and the generated stubs
	@sh scripts/require.sh buf
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/stubtest --mypy-config-file pyproject.toml croupier._core
	cargo fmt $(WORKSPACE) --all --check
	cargo clippy $(WORKSPACE) --locked --all-targets -- -D warnings
	buf lint
	buf breaking --against $(BASELINE)
	sh scripts/check_generated.sh

format: .venv/.dev ## Format the Python and Rust sources
	$(BIN)/ruff check --select I --fix
	$(BIN)/ruff format
	cargo fmt $(WORKSPACE) --all

generate: .venv/.dev ## Write the Python stubs again after a change in proto/
	rm -f service/croupier/v1/*_pb2*
	sh scripts/generate_python.sh service

baseline: ## At a release, keep today's protocol as the one that lint forbids breaking
	@sh scripts/require.sh buf
	buf breaking --against $(BASELINE)
	buf build --exclude-source-info --output $(BASELINE)

bench: install ## Measure random playouts on one thread
	@$(BIN)/croupier bench $(ARGS)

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

# With build isolation, Python's path would differ each time and Cargo would rebuild PyO3.
.venv/.package: .venv/.created pyproject.toml $(EXTENSION_SOURCES) $(EXTENSION)
	@sh scripts/require.sh rust
	@echo "Building the extension in release mode; the first time takes a minute or two."
	$(PIP) --no-build-isolation --editable .
	@touch $@

# If the extension has been deleted, this empty rule puts .package out of date.
$(EXTENSION):
