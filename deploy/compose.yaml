# For one machine: POSTGRES_PASSWORD=... docker compose -f deploy/compose.yaml up --build
# Every port is published on loopback only.
name: croupier

services:
  croupier:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      CROUPIER_STORE: postgresql://croupier@postgres/croupier
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
      CROUPIER_ADMIN_PORT: "9090"
      CROUPIER_TOURNAMENTS: /data/tournaments
      # Set CROUPIER_CREATE_KEYS before you publish the ports any wider.
      CROUPIER_CREATE_KEYS: ${CROUPIER_CREATE_KEYS:-}
      CROUPIER_ALLOW_OPEN_ACCESS: "true"
    ports: ["127.0.0.1:50051:50051", "127.0.0.1:8080:8080"]
    volumes: ["tournaments:/data"]
    tmpfs: [/tmp]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 20s
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: croupier
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=croupier]
      interval: 2s
      retries: 30
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v3.5.0
    volumes:
      - ./compose/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./helm/croupier/files/alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - prometheus:/prometheus
    ports: ["127.0.0.1:9090:9090"]
    restart: unless-stopped

  grafana:
    image: grafana/grafana:12.1.0
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/croupier.json
    volumes:
      - ./compose/datasource.yaml:/etc/grafana/provisioning/datasources/prometheus.yaml:ro
      - ./helm/croupier/files/dashboard.json:/etc/grafana/croupier.json:ro
    ports: ["127.0.0.1:3000:3000"]
    restart: unless-stopped

volumes:
  postgres:
  prometheus:
  tournaments:
