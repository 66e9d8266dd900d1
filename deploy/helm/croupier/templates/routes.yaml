{{- $sessions := include "croupier.name" . }}
{{- $coordinator := include "croupier.nameOf" (list . "tournaments") }}
{{- range $protocol, $port := dict "grpc" 50051 "http" 8080 }}
{{- $coordinated := include "croupier.coordinated" $ | fromYamlArray }}
{{- $ingress := get $.Values.ingress $protocol }}
{{- if and $.Values.ingress.enabled $ingress.host }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ $sessions }}-{{ $protocol }}
  labels: {{- include "croupier.labels" (list $ "routes") | nindent 4 }}
  annotations: {{ toJson $ingress.annotations }}
spec:
  {{- with $.Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with $.Values.ingress.tlsSecret }}
  tls: [{hosts: [{{ quote $ingress.host }}], secretName: {{ quote . }}}]
  {{- end }}
  rules:
    - host: {{ quote $ingress.host }}
      http:
        paths:
          {{- range $coordinated }}
          {{- /* ingress-nginx refuses a dot in a path of the type Prefix. */}}
          - path: /{{ . }}
            pathType: ImplementationSpecific
            backend:
              service: {name: {{ $coordinator }}, port: {number: {{ $port }}}}
          {{- end }}
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ $sessions }}, port: {number: {{ $port }}}}
{{- end }}
{{- $host := (get $.Values.gateway $protocol).host }}
{{- if and $.Values.gateway.enabled $host }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: {{ upper $protocol }}Route
metadata:
  name: {{ $sessions }}
  labels: {{- include "croupier.labels" (list $ "routes") | nindent 4 }}
spec:
  parentRefs: {{ toJson $.Values.gateway.parentRefs }}
  hostnames: [{{ quote $host }}]
  rules:
    {{- range append $coordinated "" }}
    - backendRefs: [{name: {{ ternary $sessions $coordinator (empty .) }}, port: {{ $port }}}]
      {{- if eq $protocol "http" }}
      matches: [{path: {type: PathPrefix, value: /{{ . }}}}]
      # A watch is one long response.
      timeouts: {request: 0s}
      {{- else if . }}
      matches: [{method: {service: {{ . }}}}]
      {{- end }}
    {{- end }}
{{- if and (eq $protocol "grpc") $.Values.gateway.envoy }}
---
# A GRPCRoute has no time-out to set, and Envoy's own ends every watch after 15 seconds.
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: BackendTrafficPolicy
metadata:
  name: {{ $sessions }}
  labels: {{- include "croupier.labels" (list $ "routes") | nindent 4 }}
spec:
  targetRefs: [{group: gateway.networking.k8s.io, kind: GRPCRoute, name: {{ $sessions }}}]
  timeout: {http: {requestTimeout: 0s}}
{{- end }}
{{- end }}
{{- end }}
