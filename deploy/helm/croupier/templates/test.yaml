{{- $it := list . "test" }}
apiVersion: v1
kind: Pod
metadata:
  name: {{ include "croupier.nameOf" $it }}
  labels: {{- include "croupier.labels" $it | nindent 4 }}
  annotations: {{ merge (dict "helm.sh/hook" "test") .Values.podAnnotations | toJson }}
spec:
  {{- include "croupier.pod" . | nindent 2 }}
  restartPolicy: Never
  activeDeadlineSeconds: 240
  containers:
    - name: test
      {{- include "croupier.container" . | nindent 6 }}
      command: [python, -c, {{ .Files.Get "files/smoke.py" | toJson }}]
      env:
        - {name: READY_URL, value: "http://{{ include "croupier.name" . }}-pods:9090/readyz"}
        {{- if not .Values.tls.secret }}
        - {name: GRPC_ADDRESS, value: "{{ include "croupier.name" . }}:50051"}
        {{- if not .Values.access.keyless }}
        {{- include "croupier.createKeys" . | nindent 8 }}
        {{- end }}
        {{- end }}
      resources:
        requests: {cpu: 100m, memory: 256Mi}
        limits: {memory: 256Mi}
