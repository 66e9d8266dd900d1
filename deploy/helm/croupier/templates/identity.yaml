apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "croupier.name" . }}
  labels: {{- include "croupier.labels" (list . "sessions") | nindent 4 }}
automountServiceAccountToken: false
{{- if not (or .Values.access.secret .Values.access.keyless) }}
{{- $name := include "croupier.keysSecret" . }}
{{- $kept := dig "data" "create-keys" "" (lookup "v1" "Secret" .Release.Namespace $name) }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name }}
  labels: {{- include "croupier.labels" (list . "keys") | nindent 4 }}
  annotations: {helm.sh/resource-policy: keep}
data:
  create-keys: {{ $kept | default (randAlphaNum 40 | b64enc) | quote }}
{{- end }}
