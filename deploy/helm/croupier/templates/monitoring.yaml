{{- $labels := merge (include "croupier.labels" (list . "monitoring") | fromYaml) .Values.monitoring.labels }}
{{- if .Values.monitoring.serviceMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "croupier.name" . }}
  labels: {{ toJson $labels }}
spec:
  selector:
    matchLabels: {{ omit (include "croupier.selector" (list . "any") | fromYaml) "app.kubernetes.io/component" | toJson }}
  endpoints: [{port: admin, path: /metrics}]
{{- end }}
{{- if .Values.monitoring.alerts }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "croupier.name" . }}
  labels: {{ toJson $labels }}
spec: {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "croupier.nameOf" (list . "dashboard") }}
  labels: {{ merge (dict) $labels (dict "grafana_dashboard" "1") | toJson }}
data:
  croupier.json: {{ .Files.Get "files/dashboard.json" | toJson }}
{{- end }}
