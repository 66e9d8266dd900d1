# Two replicas behind Envoy Gateway, which ends TLS, watched by the Prometheus Operator and Grafana.
replicas: 2
postgresql:
  secret: croupier-postgresql
settings:
  trusted-proxies: [10.0.0.0/8]
gateway:
  enabled: true
  envoy: true
  parentRefs:
    - {name: public, namespace: gateways}
  grpc: {host: grpc.croupier.example.com}
  http: {host: croupier.example.com}
monitoring:
  serviceMonitor: true
  alerts: true
  dashboard: true
  labels: {release: prometheus}
networkPolicy:
  scrapers:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: monitoring}
