{{- range $component := splitList " " (include "croupier.servers" .) }}
{{- $it := list $ $component }}
{{- $name := include "croupier.nameOf" $it }}
{{- $coordinates := eq $component "tournaments" }}
{{- $own := ternary $.Values.tournaments $.Values $coordinates }}
{{- $onVolume := not (empty (include "croupier.onVolume" $it)) }}
{{- $usesDask := and $coordinates $.Values.dask.enabled }}
{{- /* A lone pod has no other to hand its callers to. */}}
{{- $drain := ternary 0 (int $.Values.drainSeconds) $onVolume }}
{{- $settings := dict "host" "::" "port" 50051 "http-port" 8080 "admin-port" 9090 "probe-port" 50052 "drain-delay" (printf "%ds" $drain) }}
{{- if $usesDask }}{{ $_ := set $settings "cluster" (include "croupier.daskAddress" $) }}{{ end }}
{{- if not $coordinates }}
{{- $_ := set $settings "workers" $.Values.workers }}
{{- end }}
{{- if $.Values.tls.secret }}
{{- $_ := set $settings "tls-cert" "/etc/croupier/tls/tls.crt" }}
{{- $_ := set $settings "tls-key" "/etc/croupier/tls/tls.key" }}
{{- end }}
{{- if $.Values.tls.clientCaSecret }}
{{- $_ := set $settings "tls-client-ca" "/etc/croupier/client-ca/ca.crt" }}
{{- else if $.Values.access.keyless }}
{{- $_ := set $settings "allow-open-access" true }}
{{- end }}
{{- $defaults := dict }}
{{- if or $.Values.ingress.enabled $.Values.gateway.enabled }}
{{- /* Otherwise all callers would have the proxy's address, and share one rate limit. */}}
{{- $_ := set $defaults "trusted-proxies" (list "10.0.0.0/8" "172.16.0.0/12" "192.168.0.0/16" "100.64.0.0/10" "fc00::/7") }}
{{- end }}
{{- $secrets := dict }}
{{- with $.Values.tls.secret }}{{ $_ := set $secrets "tls" . }}{{ end }}
{{- with $.Values.tls.clientCaSecret }}{{ $_ := set $secrets "client-ca" . }}{{ end }}
{{- if $usesDask }}{{ $_ := set $secrets "dask" (include "croupier.daskSecret" $) }}{{ end }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  labels: {{- include "croupier.labels" $it | nindent 4 }}
spec:
  {{- if $coordinates }}
  replicas: 1
  {{- else if not $.Values.autoscaling.enabled }}
  replicas: {{ int $.Values.replicas }}
  {{- end }}
  # A rollout then drains one pod at a time, which bounds its connections to PostgreSQL.
  minReadySeconds: {{ $drain }}
  strategy:
    {{- if $onVolume }}
    type: Recreate
    {{- else }}
    type: RollingUpdate
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
    {{- end }}
  selector:
    matchLabels: {{- include "croupier.selector" $it | nindent 6 }}
  template:
    metadata:
      labels: {{- include "croupier.labels" $it | nindent 8 }}
      annotations: {{ toJson $.Values.podAnnotations }}
    spec:
      {{- include "croupier.pod" $ | nindent 6 }}
      {{- /* The drain, the 10 seconds that calls get to finish, and 10 to spare. */}}
      terminationGracePeriodSeconds: {{ add $drain 20 }}
      {{- if not $onVolume }}
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "croupier.selector" $it | nindent 14 }}
        {{- end }}
      {{- end }}
      containers:
        - name: croupier
          {{- include "croupier.container" $ | nindent 10 }}
          command: [croupier, serve]
          env:
            {{- range $flag, $value := merge $settings ($.Values.settings | default dict) $defaults }}
            - name: CROUPIER_{{ $flag | upper | replace "-" "_" }}
              value: {{ include "croupier.setting" $value | quote }}
            {{- end }}
            {{- include "croupier.store" $it | nindent 12 }}
            {{- if $usesDask }}
            {{- include "croupier.daskTls" $ | nindent 12 }}
            {{- end }}
            {{- if not $.Values.access.keyless }}
            {{- include "croupier.createKeys" $ | nindent 12 }}
            - name: CROUPIER_ADMIN_KEYS
              valueFrom:
                secretKeyRef: {name: {{ include "croupier.keysSecret" $ | quote }}, key: admin-keys, optional: true}
            - name: CROUPIER_SITE_KEYS
              valueFrom:
                secretKeyRef: {name: {{ include "croupier.keysSecret" $ | quote }}, key: site-keys, optional: true}
            - name: CROUPIER_WEBHOOKS
              valueFrom:
                secretKeyRef: {name: {{ include "croupier.keysSecret" $ | quote }}, key: webhooks, optional: true}
            {{- end }}
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: http, containerPort: 8080}
            - {name: admin, containerPort: 9090}
            - {name: probe, containerPort: 50052}
          startupProbe:
            grpc: {port: 50052, service: liveness}
            periodSeconds: 1
            timeoutSeconds: 3
            failureThreshold: 180
          readinessProbe:
            grpc: {port: 50052}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 3
          livenessProbe:
            grpc: {port: 50052, service: liveness}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          resources: {{ toJson $own.resources }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- if $onVolume }}
            - {name: data, mountPath: /data}
            {{- end }}
            {{- range $volume, $_ := $secrets }}
            - {name: {{ $volume }}, mountPath: /etc/croupier/{{ $volume }}, readOnly: true}
            {{- end }}
      volumes:
        - {name: tmp, emptyDir: {}}
        {{- if $onVolume }}
        - name: data
          persistentVolumeClaim: {claimName: {{ $own.volume.existingClaim | default $name | quote }}}
        {{- end }}
        {{- range $volume, $secret := $secrets }}
        - name: {{ $volume }}
          secret: {secretName: {{ quote $secret }}, defaultMode: 288}
        {{- end }}
{{- if and $onVolume (not $own.volume.existingClaim) }}
{{ include "croupier.claim" (list $ $component $name $own.volume) }}
{{- end }}
{{- end }}
