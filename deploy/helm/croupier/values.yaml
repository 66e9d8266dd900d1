image:
  repository: croupier
  # The chart's appVersion if empty.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# More than one needs PostgreSQL.
replicas: 1
# Processes in each pod. Give each a core.
workers: 1
resources:
  requests: {cpu: "1", memory: 1Gi}
  limits: {memory: 1Gi}
# How long a pod on PostgreSQL serves on after SIGTERM, while routes forget it.
drainSeconds: 5

# Flags of `croupier serve`, without their dashes. The coordinator gets them too.
settings:
  max-connection-age: 5m

postgresql:
  # A Secret that holds a postgresql:// URL. Without one, games are in SQLite on `volume`.
  # If that URL leads to a pooler, the Secret may also hold a direct one as `listen-url`.
  secret: ""
  key: url

volume:
  size: 10Gi
  storageClass: ""
  existingClaim: ""

# Scheduled backups of the games, and of the coordinator. Each has a volume of its own for them.
backup:
  enabled: false
  schedule: "17 3 * * *"
  # How many backups to keep.
  keep: 7
  volume:
    size: 50Gi
    storageClass: ""
  # For the pods that back up, and those that restore.
  resources:
    requests: {cpu: 100m, memory: 256Mi}
    limits: {memory: 1Gi}

access:
  # A Secret with `create-keys`, and perhaps `site-keys`, `admin-keys` and `webhooks`. Without
  # one, a create key is generated.
  secret: ""
  # Creating takes no key. Only for a server that stays in the cluster, or has mutual TLS.
  keyless: false

tls:
  # A Secret with `tls.crt` and `tls.key`.
  secret: ""
  # A Secret with `ca.crt`, for mutual TLS.
  clientCaSecret: ""

service:
  type: ClusterIP
  # Pods listen on IPv4 and IPv6. PreferDualStack gives the Service an address of each kind.
  ipFamilyPolicy: ""
  annotations: {}

autoscaling:
  enabled: false
  minReplicas: 2
  # More need over the 97 connections that PostgreSQL allows by default.
  maxReplicas: 6
  cpuPercent: 60

disruptionBudget:
  maxUnavailable: 1

networkPolicy:
  enabled: true
  # NetworkPolicy peers that may call the API. Anyone, if empty.
  clients: []
  # Peers that may read the metrics.
  scrapers:
    - podSelector: {}

# gRPC and HTTP use the same paths, so each has a host of its own. Leave one empty to omit it.
ingress:
  enabled: false
  className: ""
  tlsSecret: ""
  grpc: {host: "", annotations: {}}
  http: {host: "", annotations: {}}

gateway:
  enabled: false
  # The Gateway is Envoy Gateway's. Adds the policy that lets gRPC streams outlast 15 seconds.
  envoy: false
  parentRefs: []
  grpc: {host: ""}
  http: {host: ""}

monitoring:
  serviceMonitor: false
  alerts: false
  dashboard: false
  # The labels by which your Prometheus selects monitors and rules.
  labels: {}

# The tournament coordinator: one pod, with its results on a volume.
tournaments:
  enabled: false
  resources:
    requests: {cpu: "2", memory: 2Gi}
    limits: {memory: 2Gi}
  volume:
    size: 20Gi
    storageClass: ""
    existingClaim: ""

# A Dask cluster, for the coordinator and for `croupier tournament --cluster`.
dask:
  enabled: false
  # A Secret with `ca.crt`, `tls.crt` and `tls.key`, for mutual TLS. Without one, they are generated.
  # Whoever has a certificate of that authority can run code on the workers.
  secret: ""
  # NetworkPolicy peers that may reach the scheduler, besides the coordinator's pod.
  clients: []
  scheduler:
    resources:
      requests: {cpu: 500m, memory: 1Gi}
      limits: {memory: 1Gi}
  workers:
    replicas: 2
    threads: 2
    resources:
      requests: {cpu: "2", memory: 2Gi}
      limits: {memory: 2Gi}

# Pods that build and play the submissions of one of the coordinator's ladders.
runners:
  enabled: false
  ladder: ""
  # A Secret that holds the output of `croupier ladder runner-token` as `token`.
  secret: ""
  replicas: 2
  # The games that each pod plays at once.
  tables: 2
  # An image made from Croupier's, with the authors' compilers and libraries. Croupier's if empty.
  image: ""
  # Folders of that image, outside /usr, that bots may read.
  runtimes: []
  # Such as gvisor or kata.
  runtimeClassName: ""
  # For each table, allow the ladder's --memory-mb for every seat, and at least a build's 2 GiB.
  resources:
    requests: {cpu: "2", memory: 5Gi}
    limits: {memory: 5Gi}

# For every pod.
podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
