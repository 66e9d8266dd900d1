# Autoscaled replicas on PostgreSQL, with TLS up to the pods. The annotations are ingress-nginx's.
postgresql:
  secret: croupier-postgresql
access:
  secret: croupier-api-keys
tls:
  secret: croupier-tls
autoscaling:
  enabled: true
settings:
  max-sessions: 1000000
  trusted-proxies: [10.0.0.0/8]
  cors-origins: [https://games.example.com]
ingress:
  enabled: true
  className: nginx
  tlsSecret: croupier-tls
  grpc:
    host: grpc.croupier.example.com
    annotations:
      nginx.ingress.kubernetes.io/backend-protocol: GRPCS
  http:
    host: croupier.example.com
    annotations:
      nginx.ingress.kubernetes.io/backend-protocol: HTTPS
      nginx.ingress.kubernetes.io/proxy-buffering: "off"
networkPolicy:
  clients:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: ingress-nginx}
