{{- /* Values that fit the schema, but would lose data, expose an open server or not work. */ -}}
{{- $backups := list (include "croupier.nameOf" (list . "backups")) (include "croupier.nameOf" (list . "tournaments-backups")) }}
{{- with .Values }}
{{- if and (not .postgresql.secret) (or (gt (int .replicas) 1) .autoscaling.enabled) }}
{{- fail "SQLite takes one replica: more would split the games or corrupt the file. Set postgresql.secret" }}
{{- end }}
{{- if and .postgresql.secret .volume.existingClaim }}
{{- fail "the games on volume.existingClaim would not be served, as postgresql.secret is set. Choose one store" }}
{{- end }}
{{- if and .tournaments.enabled .volume.existingClaim (eq .volume.existingClaim .tournaments.volume.existingClaim) }}
{{- fail "two pods on one claim would corrupt its SQLite file. Give tournaments.volume a claim of its own" }}
{{- end }}
{{- if and .backup.enabled (or (has .volume.existingClaim $backups) (has .tournaments.volume.existingClaim $backups)) }}
{{- fail "a store on the claim of its backups would be lost with them. Restore a backup instead" }}
{{- end }}
{{- if gt (int .autoscaling.minReplicas) (int .autoscaling.maxReplicas) }}
{{- fail "autoscaling.minReplicas is above autoscaling.maxReplicas" }}
{{- end }}
{{- if and .autoscaling.enabled (not (dig "requests" "cpu" "" (.resources | default dict))) }}
{{- fail "autoscaling measures against resources.requests.cpu, which is not set" }}
{{- end }}
{{- if and .tls.clientCaSecret (not .tls.secret) }}
{{- fail "mutual TLS needs the server's own certificate too. Set tls.secret" }}
{{- end }}
{{- if and .access.keyless .access.secret }}
{{- fail "access.keyless would ignore the keys in access.secret. Choose one" }}
{{- end }}
{{- if and .access.keyless (or .ingress.enabled .gateway.enabled (and (ne .service.type "ClusterIP") (not .tls.clientCaSecret))) }}
{{- fail "with access.keyless, anyone outside the cluster could create games. Use keys, or keep the server inside" }}
{{- end }}
{{- range $name, $routes := dict "ingress" .ingress "gateway" .gateway }}
{{- if and $routes.enabled (eq $routes.grpc.host $routes.http.host) }}
{{- fail (printf "gRPC and HTTP use the same paths. Set %s.grpc.host or %s.http.host, or both to different names" $name $name) }}
{{- end }}
{{- end }}
{{- if and .gateway.enabled (not .gateway.parentRefs) }}
{{- fail "routes need a Gateway. Set gateway.parentRefs" }}
{{- end }}
{{- if and .gateway.enabled .tls.secret }}
{{- fail "the Gateway routes speak plain text to the pods. End TLS at the Gateway, and unset tls.secret" }}
{{- end }}
{{- if and .runners.enabled (not (and .tournaments.enabled .runners.ladder .runners.secret)) }}
{{- fail "runners play one ladder of the coordinator. Set tournaments.enabled, runners.ladder and runners.secret" }}
{{- end }}
{{- if and .runners.enabled .tls.clientCaSecret }}
{{- fail "runners have no certificate of their own, so they cannot reach a server with tls.clientCaSecret" }}
{{- end }}
{{- end }}
