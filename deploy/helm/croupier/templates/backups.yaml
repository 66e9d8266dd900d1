{{- range $component := splitList " " (include "croupier.servers" .) }}
{{- $server := list $ $component }}
{{- $name := include "croupier.nameOf" $server }}
{{- $own := ternary $.Values.tournaments $.Values (eq $component "tournaments") }}
{{- $onVolume := include "croupier.onVolume" $server }}
{{- $beside := dict "topologyKey" "kubernetes.io/hostname" "labelSelector" (dict "matchLabels" (include "croupier.selector" $server | fromYaml)) }}
{{- range $job := ternary (list "backup" "restore") (list "restore") $.Values.backup.enabled }}
{{- $it := list $ $job }}
{{- $backsUp := eq $job "backup" }}
{{- /* A volume is attached to one node at a time. A restore also runs while no server does. */}}
{{- $affinity := deepCopy $.Values.affinity }}
{{- if $onVolume }}
{{- $kind := ternary "requiredDuringSchedulingIgnoredDuringExecution" "preferredDuringSchedulingIgnoredDuringExecution" $backsUp }}
{{- $term := ternary $beside (dict "weight" 100 "podAffinityTerm" $beside) $backsUp }}
{{- $affinity = set (omit $affinity "podAntiAffinity") "podAffinity" (dict $kind (list $term)) }}
{{- end }}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: {{ include "croupier.jobName" (list $name $job) }}
  labels: {{- include "croupier.labels" $it | nindent 4 }}
spec:
  {{- if $backsUp }}
  schedule: {{ quote $.Values.backup.schedule }}
  {{- else }}
  # It never runs by itself. `kubectl create job --from` makes of it a pod that has the store.
  schedule: "@yearly"
  suspend: true
  {{- end }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: {{ ternary 2 0 $backsUp }}
      {{- if $backsUp }}
      # A job that hangs would keep all later ones from starting.
      activeDeadlineSeconds: 21600
      {{- end }}
      template:
        metadata:
          labels: {{- include "croupier.labels" $it | nindent 12 }}
          annotations: {{ toJson $.Values.podAnnotations }}
        spec:
          {{- include "croupier.pod" (dict "Release" $.Release "Values" (set (deepCopy $.Values) "affinity" $affinity)) | nindent 10 }}
          restartPolicy: Never
          containers:
            - name: croupier
              {{- include "croupier.container" $ | nindent 14 }}
              command: [sh, -c, {{ ternary ($.Files.Get "files/backup.sh") "trap exit TERM; sleep infinity & wait" $backsUp | toJson }}]
              env:
                {{- include "croupier.store" $server | nindent 16 }}
                {{- if $backsUp }}
                - {name: KEEP, value: {{ int $.Values.backup.keep | quote }}}
                {{- end }}
              resources: {{ toJson $.Values.backup.resources }}
              volumeMounts:
                - {name: tmp, mountPath: /tmp}
                {{- if $onVolume }}
                - {name: data, mountPath: /data}
                {{- end }}
                {{- if $.Values.backup.enabled }}
                - {name: backups, mountPath: /backups}
                {{- end }}
          volumes:
            - {name: tmp, emptyDir: {}}
            {{- if $onVolume }}
            - name: data
              persistentVolumeClaim: {claimName: {{ $own.volume.existingClaim | default $name | quote }}}
            {{- end }}
            {{- if $.Values.backup.enabled }}
            - name: backups
              persistentVolumeClaim: {claimName: {{ $name }}-backups}
            {{- end }}
{{- end }}
{{- if $.Values.backup.enabled }}
{{ include "croupier.claim" (list $ "backup" (printf "%s-backups" $name) $.Values.backup.volume) }}
{{- end }}
{{- end }}
