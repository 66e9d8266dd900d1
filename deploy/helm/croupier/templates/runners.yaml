{{- if .Values.runners.enabled }}
{{- $it := list . "runner" }}
{{- $coordinator := list . "tournaments" }}
{{- $own := .Values.runners }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "croupier.nameOf" $it }}
  labels: {{- include "croupier.labels" $it | nindent 4 }}
spec:
  replicas: {{ int $own.replicas }}
  selector:
    matchLabels: {{- include "croupier.selector" $it | nindent 6 }}
  template:
    metadata:
      labels: {{- include "croupier.labels" $it | nindent 8 }}
      annotations: {{ toJson .Values.podAnnotations }}
    spec:
      {{- include "croupier.pod" . | nindent 6 }}
      {{- with $own.runtimeClassName }}
      runtimeClassName: {{ quote . }}
      {{- end }}
      containers:
        - name: runner
          {{- include "croupier.container" (dict "Values" .Values "Chart" .Chart "image" $own.image) | nindent 10 }}
          command:
            - croupier
            - runner
            - {{ quote $own.ladder }}
            - --address={{ include "croupier.nameOf" $coordinator }}:50051
            - --tables={{ int $own.tables }}
            {{- range $own.runtimes }}
            - {{ printf "--runtime=%s" . | quote }}
            {{- end }}
            {{- if .Values.tls.secret }}
            - --tls
            {{- end }}
          env:
            - name: CROUPIER_RUNNER_TOKEN
              valueFrom:
                secretKeyRef: {name: {{ quote $own.secret }}, key: token}
            {{- if .Values.tls.secret }}
            - {name: GRPC_DEFAULT_SSL_ROOTS_FILE_PATH, value: /roots/ca.crt}
            {{- end }}
          resources: {{ toJson $own.resources }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- if .Values.tls.secret }}
            - {name: roots, mountPath: /roots, readOnly: true}
            {{- end }}
      volumes:
        - {name: tmp, emptyDir: {}}
        {{- with .Values.tls.secret }}
        # Only the authority's certificate, so that the server's private key is not in this pod.
        - name: roots
          secret: {secretName: {{ quote . }}, items: [{key: ca.crt, path: ca.crt}]}
        {{- end }}
{{- if .Values.networkPolicy.enabled }}
---
# The sandbox gives bots no network. If one escaped it, it would still reach only the coordinator.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "croupier.nameOf" $it }}
  labels: {{- include "croupier.labels" $it | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "croupier.selector" $it | nindent 6 }}
  policyTypes: [Ingress, Egress]
  egress:
    - ports: [{port: 50051}]
      to:
        - podSelector:
            matchLabels: {{- include "croupier.selector" $coordinator | nindent 14 }}
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
{{- end }}
{{- end }}
