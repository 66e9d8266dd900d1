groups:
  - name: croupier
    rules:
      - alert: CroupierDown
        # A job is ours if it has reported our metrics in the last day.
        expr: |
          count by (namespace, job) (last_over_time(croupier_store_up[1d]))
            unless on (namespace, job) croupier_store_up
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: No replica of {{ $labels.job }} can be scraped.
      - alert: CroupierStoreDown
        expr: min by (namespace, job) (croupier_store_up) == 0
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: A replica of {{ $labels.job }} cannot write to its store, so it refuses moves.
      - alert: CroupierDamagedSession
        # A replica may find the damage before its first scrape, so this is not a rate.
        expr: |
          sum by (namespace, job) (croupier_damaged_sessions_total
            unless croupier_damaged_sessions_total == croupier_damaged_sessions_total offset 1h) > 0
        labels:
          severity: warning
        annotations:
          summary: A stored session of {{ $labels.job }} does not replay. The log names it.
      - alert: CroupierLostHistory
        expr: sum by (namespace, job) (increase(croupier_lost_histories_total[1h])) > 0
        labels:
          severity: warning
        annotations:
          summary: The store of {{ $labels.job }} has lost moves, as in a failover. The log names the sessions.
      - alert: CroupierCompetitionHeldUp
        expr: sum by (namespace, job) (croupier_held_up_competitions) > 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: A tournament or ladder of {{ $labels.job }} has failed, or waits for Dask. The log names it.
      - alert: CroupierWebhookBehind
        expr: max by (namespace, job, site) (croupier_webhook_lag_seconds) > 600
        labels:
          severity: warning
        annotations:
          summary: A webhook of the site {{ $labels.site }} is over ten minutes behind. The log says why.
      - alert: CroupierErrors
        expr: |
          sum by (namespace, job) (rate(croupier_rpcs_total{code=~"INTERNAL|UNAVAILABLE", method!~"Watch.*|Multiplex"}[5m]))
            / sum by (namespace, job) (rate(croupier_rpcs_total[5m])) > 0.02
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: Over 2% of the calls to {{ $labels.job }} fail on the server's side.
      - alert: CroupierSlowMoves
        expr: |
          histogram_quantile(0.99, sum by (namespace, job, le)
            (rate(croupier_rpc_duration_seconds_bucket{method="MakeMove"}[5m]))) > 0.25
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: One move in a hundred on {{ $labels.job }} takes over 250 ms.
      - alert: CroupierAtLimit
        expr: sum by (namespace, job) (rate(croupier_rpcs_total{code="RESOURCE_EXHAUSTED"}[5m])) > 1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Calls to {{ $labels.job }} keep being refused for a limit of sessions, watchers or rate.
