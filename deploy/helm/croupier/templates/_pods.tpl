{{/* What every pod's spec has. */}}
{{- define "croupier.pod" -}}
serviceAccountName: {{ include "croupier.name" . }}
automountServiceAccountToken: false
{{- /* A Service named croupier would set CROUPIER_PORT=tcp://…, which the server reads. */}}
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: RuntimeDefault}
{{- range $field, $value := dict "imagePullSecrets" .Values.image.pullSecrets "nodeSelector" .Values.nodeSelector "tolerations" .Values.tolerations "affinity" .Values.affinity }}
{{- if $value }}
{{ $field }}: {{ toJson $value }}
{{- end }}
{{- end }}
{{- end }}

{{/* What every container has. A key `image` beside `Values` names another image. */}}
{{- define "croupier.container" -}}
image: {{ .image | default (printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion)) | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
{{- /* Read-only, so that an empty store URL fails rather than open a SQLite file that is not kept. */}}
workingDir: /
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end }}

{{- define "croupier.createKeys" -}}
- name: CROUPIER_CREATE_KEYS
  valueFrom:
    secretKeyRef: {name: {{ include "croupier.keysSecret" . | quote }}, key: create-keys}
{{- end }}

{{/* A setting as the server reads it. Helm would print a million as 1e+06. */}}
{{- define "croupier.setting" -}}
{{ if kindIs "slice" . }}{{ join "," . }}{{ else if kindIs "float64" . }}{{ int64 . }}{{ else }}{{ . }}{{ end }}
{{- end }}
