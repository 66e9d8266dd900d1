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
      # nginx counts all that a stream ever sends as one body. The server limits each message.
      nginx.ingress.kubernetes.io/proxy-body-size: "0"
      # A tournament's bot may wait long for its next game.
      nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
      nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
  http:
    host: croupier.example.com
    annotations:
      nginx.ingress.kubernetes.io/backend-protocol: HTTPS
      nginx.ingress.kubernetes.io/proxy-buffering: "off"
networkPolicy:
  clients:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: ingress-nginx}
