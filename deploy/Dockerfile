# From the root of the checkout: docker build -f deploy/Dockerfile -t croupier .

FROM rust:1.95-slim-bookworm AS build
# Debian drops old versions from its archive, so pinning them would break this file.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends python3 python3-venv \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY proto proto
COPY core_rs core_rs
COPY service service
RUN python3 -m venv /opt/croupier \
    && /opt/croupier/bin/pip install --no-cache-dir --constraint constraints.txt ".[cluster,traces]" \
    && /opt/croupier/bin/pip uninstall -y pip setuptools \
    && find /opt/croupier -type d \( -name tests -o -name include \) -prune -exec rm -rf {} +

FROM debian:bookworm-slim
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates python3 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 65532 --user-group --home-dir /tmp --no-create-home croupier \
    && install -d -o 65532 -g 65532 /data
COPY --from=build /opt/croupier /opt/croupier
# It writes only to /data and /tmp, so the root file system can be read-only.
ENV PATH=/opt/croupier/bin:$PATH \
    CROUPIER_HOST=0.0.0.0 \
    CROUPIER_STORE=sqlite:////data/croupier.db
USER 65532:65532
WORKDIR /data
VOLUME /data
EXPOSE 50051 8080
ENTRYPOINT ["croupier"]
CMD ["serve"]
