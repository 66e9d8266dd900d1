{{- define "croupier.daskAddress" -}}
tls://{{ include "croupier.nameOf" (list . "dask-scheduler") }}:8786
{{- end }}

{{- define "croupier.daskSecret" -}}
{{ .Values.dask.secret | default (include "croupier.nameOf" (list . "dask-tls")) }}
{{- end }}

{{/* Dask's settings for mutual TLS, in a pod that has that Secret at /etc/croupier/dask. */}}
{{- define "croupier.daskTls" -}}
- {name: DASK_DISTRIBUTED__COMM__REQUIRE_ENCRYPTION, value: "True"}
- {name: DASK_DISTRIBUTED__COMM__TLS__CA_FILE, value: /etc/croupier/dask/ca.crt}
{{- range list "SCHEDULER" "WORKER" "CLIENT" }}
- {name: DASK_DISTRIBUTED__COMM__TLS__{{ . }}__CERT, value: /etc/croupier/dask/tls.crt}
- {name: DASK_DISTRIBUTED__COMM__TLS__{{ . }}__KEY, value: /etc/croupier/dask/tls.key}
{{- end }}
{{- end }}
