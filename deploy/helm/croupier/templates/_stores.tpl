{{/* Whether a server's store is SQLite. This and the next take (list $ COMPONENT). */}}
{{- define "croupier.onVolume" -}}
{{ if or (eq (last .) "tournaments") (not (first .).Values.postgresql.secret) }}true{{ end }}
{{- end }}

{{/* The variables by which `serve`, `backup` and `restore` find a server's data. */}}
{{- define "croupier.store" -}}
{{- $postgresql := (first .).Values.postgresql -}}
- name: CROUPIER_STORE
{{- if include "croupier.onVolume" . }}
  value: sqlite:////data/croupier.db
{{- else }}
  valueFrom:
    secretKeyRef: {name: {{ quote $postgresql.secret }}, key: {{ quote $postgresql.key }}}
- name: CROUPIER_STORE_LISTEN_URL
  valueFrom:
    secretKeyRef: {name: {{ quote $postgresql.secret }}, key: listen-url, optional: true}
{{- end }}
{{- if eq (last .) "tournaments" }}
- {name: CROUPIER_TOURNAMENTS, value: /data/tournaments}
{{- end }}
{{- end }}

{{/* A claim that outlives the release. Takes (list $ COMPONENT NAME VOLUME). */}}
{{- define "croupier.claim" -}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ index . 2 }}
  labels: {{- include "croupier.labels" (slice . 0 2) | nindent 4 }}
  annotations: {helm.sh/resource-policy: keep}
spec:
  accessModes: [ReadWriteOnce]
  {{- with (last .).storageClass }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: {storage: {{ quote (last .).size }}}
{{- end }}
