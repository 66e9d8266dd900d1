{{- if .Values.dask.enabled }}
{{- $scheduler := list . "dask-scheduler" }}
{{- if not .Values.dask.secret }}
{{- $name := include "croupier.daskSecret" . }}
{{- $data := (lookup "v1" "Secret" .Release.Namespace $name).data }}
{{- if not $data }}
{{- /* The authority's key is not kept, so no other certificate can ever be admitted. */}}
{{- $authority := genCA (printf "%s-authority" $name) 3650 }}
{{- $member := genSignedCert $name nil (list (include "croupier.nameOf" $scheduler)) 3650 $authority }}
{{- $data = dict "ca.crt" (b64enc $authority.Cert) "tls.crt" (b64enc $member.Cert) "tls.key" (b64enc $member.Key) }}
{{- end }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name }}
  labels: {{- include "croupier.labels" $scheduler | nindent 4 }}
data: {{ toJson $data }}
{{- end }}
{{- range $component, $own := dict "dask-scheduler" .Values.dask.scheduler "dask-worker" .Values.dask.workers }}
{{- $it := list $ $component }}
{{- $schedules := eq $component "dask-scheduler" }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "croupier.nameOf" $it }}
  labels: {{- include "croupier.labels" $it | nindent 4 }}
spec:
  replicas: {{ ternary 1 (int $own.replicas) $schedules }}
  # Two schedulers would split the workers, and workers of two versions may play differently.
  strategy: {type: Recreate}
  selector:
    matchLabels: {{- include "croupier.selector" $it | nindent 6 }}
  template:
    metadata:
      labels: {{- include "croupier.labels" $it | nindent 8 }}
      annotations: {{ toJson $.Values.podAnnotations }}
    spec:
      {{- include "croupier.pod" $ | nindent 6 }}
      containers:
        - name: dask
          {{- include "croupier.container" $ | nindent 10 }}
          {{- if $schedules }}
          command: [dask, scheduler, --protocol=tls, --port=8786, --no-dashboard, "--dashboard-address=127.0.0.1:0"]
          ports: [{name: dask, containerPort: 8786}]
          # Only at the start, as Dask logs each probe as a failed handshake.
          startupProbe:
            tcpSocket: {port: dask}
            periodSeconds: 2
            failureThreshold: 90
          {{- else }}
          command:
            - dask
            - worker
            - {{ include "croupier.daskAddress" $ }}
            - --nthreads={{ int $own.threads }}
            # All of the pod's memory. By default Dask takes the share of the node's cores that it has threads for.
            - --memory-limit=1.0
            - --no-dashboard
            - --dashboard-address=127.0.0.1:0
          {{- end }}
          resources: {{ toJson $own.resources }}
          env: {{- include "croupier.daskTls" $ | nindent 12 }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: dask, mountPath: /etc/croupier/dask, readOnly: true}
      volumes:
        - {name: tmp, emptyDir: {}}
        - name: dask
          secret: {secretName: {{ include "croupier.daskSecret" $ | quote }}, defaultMode: 288}
{{- if $.Values.networkPolicy.enabled }}
---
# Dask runs any code that it is sent. Beside the certificates, this is a second guard.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "croupier.nameOf" $it }}
  labels: {{- include "croupier.labels" $it | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "croupier.selector" $it | nindent 6 }}
  policyTypes: [Ingress, Egress]
  {{- $members := list }}
  {{- range list "dask-scheduler" "dask-worker" }}
  {{- $members = append $members (dict "podSelector" (dict "matchLabels" (include "croupier.selector" (list $ .) | fromYaml))) }}
  {{- end }}
  ingress:
    - from: {{ toJson $members }}
    {{- if $schedules }}
    - ports: [{port: 8786}]
      from:
        - podSelector:
            matchLabels: {{- include "croupier.selector" (list $ "tournaments") | nindent 14 }}
        {{- range $.Values.dask.clients }}
        - {{ toJson . }}
        {{- end }}
    {{- end }}
  egress:
    - to: {{ toJson $members }}
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
{{- end }}
{{- end }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ include "croupier.nameOf" $scheduler }}
  labels: {{- include "croupier.labels" $scheduler | nindent 4 }}
spec:
  selector: {{- include "croupier.selector" $scheduler | nindent 4 }}
  ports: [{name: dask, port: 8786, targetPort: dask}]
{{- end }}
