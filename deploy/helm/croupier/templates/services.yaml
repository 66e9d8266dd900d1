{{- range $component := splitList " " (include "croupier.servers" .) }}
{{- $it := list $ $component }}
{{- $tls := not (empty $.Values.tls.secret) }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ include "croupier.nameOf" $it }}
  labels: {{- include "croupier.labels" $it | nindent 4 }}
  annotations: {{ toJson $.Values.service.annotations }}
spec:
  type: {{ $.Values.service.type }}
  {{- with $.Values.service.ipFamilyPolicy }}
  ipFamilyPolicy: {{ . }}
  {{- end }}
  selector: {{- include "croupier.selector" $it | nindent 4 }}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc, appProtocol: {{ ternary "https" "kubernetes.io/h2c" $tls }}}
    - {name: http, port: 8080, targetPort: http, appProtocol: {{ ternary "https" "http" $tls }}}
---
# One address for each ready pod. The metrics are here alone, so no load balancer or route has them.
apiVersion: v1
kind: Service
metadata:
  name: {{ include "croupier.nameOf" $it }}-pods
  labels: {{- include "croupier.labels" $it | nindent 4 }}
spec:
  clusterIP: None
  selector: {{- include "croupier.selector" $it | nindent 4 }}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc}
    - {name: admin, port: 9090, targetPort: admin}
{{- if $.Values.networkPolicy.enabled }}
{{- $test := dict "podSelector" (dict "matchLabels" (include "croupier.selector" (list $ "test") | fromYaml)) }}
{{- $runners := list }}
{{- if and $.Values.runners.enabled (eq $component "tournaments") }}
{{- $runners = list (dict "podSelector" (dict "matchLabels" (include "croupier.selector" (list $ "runner") | fromYaml))) }}
{{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "croupier.nameOf" $it }}
  labels: {{- include "croupier.labels" $it | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "croupier.selector" $it | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 50051}, {port: 8080}]
      {{- with $.Values.networkPolicy.clients }}
      from: {{ concat . (list $test) $runners | toJson }}
      {{- end }}
    - ports: [{port: 9090}]
      from: {{ append $.Values.networkPolicy.scrapers $test | toJson }}
{{- end }}
{{- end }}
