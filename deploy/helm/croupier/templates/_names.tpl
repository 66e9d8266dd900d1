{{/* Short enough for a Service's longest suffix, "-tournaments-pods". */}}
{{- define "croupier.name" -}}
{{- $name := ternary .Release.Name (printf "%s-croupier" .Release.Name) (contains "croupier" .Release.Name) | replace "." "-" -}}
{{- if gt (len $name) 46 -}}
{{ trunc 37 $name }}-{{ sha256sum $name | trunc 8 }}
{{- else -}}
{{ $name }}
{{- end -}}
{{- end }}

{{/* A CronJob's name has at most 52 characters. Takes (list SERVER'S-NAME JOB). */}}
{{- define "croupier.jobName" -}}
{{ if gt (len (first .)) 44 }}{{ trunc 35 (first .) }}-{{ sha256sum (first .) | trunc 8 }}{{ else }}{{ first . }}{{ end }}-{{ last . }}
{{- end }}

{{/* This and the next two take (list $ COMPONENT). */}}
{{- define "croupier.nameOf" -}}
{{ include "croupier.name" (first .) }}{{ if ne (last .) "sessions" }}-{{ last . }}{{ end }}
{{- end }}

{{- define "croupier.selector" -}}
app.kubernetes.io/name: croupier
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "croupier.labels" -}}
{{ include "croupier.selector" . }}
app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end }}

{{/* The components that run `croupier serve`, with spaces between them. */}}
{{- define "croupier.servers" -}}
sessions{{ if .Values.tournaments.enabled }} tournaments{{ end }}
{{- end }}

{{- define "croupier.keysSecret" -}}
{{ .Values.access.secret | default (include "croupier.nameOf" (list . "keys")) }}
{{- end }}

{{/* The gRPC services that routes send to the coordinator. */}}
{{- define "croupier.coordinated" -}}
{{ if .Values.tournaments.enabled }}[croupier.v1.TournamentService, croupier.v1.LadderService, croupier.v1.BotService, croupier.v1.RunnerService]{{ else }}[]{{ end }}
{{- end }}
