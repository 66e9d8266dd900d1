rule_files: [../../deploy/helm/croupier/files/alerts.yaml]
tests:
  - name: a healthy service raises nothing, though watches end in a deploy and a replica leaves
    interval: 1m
    input_series:
      - { series: 'croupier_store_up{job="c", pod="new"}', values: 1x20 }
      - { series: 'croupier_store_up{job="c", pod="old"}', values: 1 1 stale }
      - { series: 'croupier_rpcs_total{job="c", method="MakeMove", code="OK"}', values: 0+600x20 }
      - { series: 'croupier_rpcs_total{job="c", method="MakeMove", code="INTERNAL"}', values: 0+1x20 }
      - { series: 'croupier_rpcs_total{job="c", method="WatchSession", code="UNAVAILABLE"}', values: 0+600x20 }
      - { series: 'croupier_rpcs_total{job="c", method="Multiplex", code="UNAVAILABLE"}', values: 0+600x20 }
      - { series: 'croupier_damaged_sessions_total{job="c"}', values: 0x20 }
      - { series: 'croupier_lost_histories_total{job="c"}', values: 0x20 }
      - { series: 'croupier_rpcs_total{job="c", method="MakeMove", code="RESOURCE_EXHAUSTED"}', values: 0+5x20 }
      - { series: 'croupier_rpc_duration_seconds_bucket{job="c", method="MakeMove", le="0.1"}', values: 0+600x20 }
      - { series: 'croupier_rpc_duration_seconds_bucket{job="c", method="MakeMove", le="+Inf"}', values: 0+601x20 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 20m, exp_samples: [] }

  - name: an outage of the store, and then of every replica
    interval: 1m
    input_series:
      - { series: 'croupier_store_up{job="c"}', values: 1 1 0 0 0 stale }
    alert_rule_test:
      - { alertname: CroupierStoreDown, eval_time: 2m, exp_alerts: [] }
      - alertname: CroupierStoreDown
        eval_time: 4m
        exp_alerts:
          - exp_labels: { job: c, severity: critical }
            exp_annotations: { summary: "A replica of c cannot write to its store, so it refuses moves." }
      - { alertname: CroupierDown, eval_time: 6m, exp_alerts: [] }
      - alertname: CroupierDown
        eval_time: 8m
        exp_alerts:
          - exp_labels: { job: c, severity: critical }
            exp_annotations: { summary: No replica of c can be scraped. }

  - name: an overloaded service
    interval: 1m
    input_series:
      - { series: 'croupier_rpcs_total{job="c", method="MakeMove", code="OK"}', values: 0+600x20 }
      - { series: 'croupier_rpcs_total{job="c", method="MakeMove", code="UNAVAILABLE"}', values: 0+60x20 }
      - { series: 'croupier_rpcs_total{job="c", method="MakeMove", code="RESOURCE_EXHAUSTED"}', values: 0+120x20 }
      - { series: 'croupier_rpc_duration_seconds_bucket{job="c", method="MakeMove", le="0.25"}', values: 0+500x20 }
      - { series: 'croupier_rpc_duration_seconds_bucket{job="c", method="MakeMove", le="1"}', values: 0+600x20 }
      - { series: 'croupier_rpc_duration_seconds_bucket{job="c", method="MakeMove", le="+Inf"}', values: 0+600x20 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="CroupierErrors"}', value: 1 }
          - { labels: '{alertname="CroupierSlowMoves"}', value: 1 }
          - { labels: '{alertname="CroupierAtLimit"}', value: 1 }

  - name: a damaged session is reported for an hour, even if it was found at start-up
    interval: 1m
    input_series:
      - { series: 'croupier_damaged_sessions_total{job="c"}', values: 1x90 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples:
          - { labels: '{alertname="CroupierDamagedSession"}', value: 1 }
      - { expr: ALERTS, eval_time: 80m, exp_samples: [] }

  - name: lost moves are reported for an hour
    interval: 1m
    input_series:
      - { series: 'croupier_lost_histories_total{job="c"}', values: 0 0 3x90 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples:
          - { labels: '{alertname="CroupierLostHistory"}', value: 1 }
      - { expr: ALERTS, eval_time: 80m, exp_samples: [] }

  - name: a competition that is held up is reported, but not for a restart of the scheduler
    interval: 1m
    input_series:
      - { series: 'croupier_held_up_competitions{job="c"}', values: 0 1 1 0 0 0 0 0 1x10 }
    alert_rule_test:
      - { alertname: CroupierCompetitionHeldUp, eval_time: 2m, exp_alerts: [] }
      - alertname: CroupierCompetitionHeldUp
        eval_time: 14m
        exp_alerts:
          - exp_labels: { job: c, severity: warning }
            exp_annotations: { summary: "A tournament or ladder of c has failed, or waits for Dask. The log names it." }

  - name: a webhook that is far behind is reported
    interval: 1m
    input_series:
      - { series: 'croupier_webhook_lag_seconds{job="c",site="s",webhook=""}', values: 0+60x12 }
    alert_rule_test:
      - { alertname: CroupierWebhookBehind, eval_time: 9m, exp_alerts: [] }
      - alertname: CroupierWebhookBehind
        eval_time: 11m
        exp_alerts:
          - exp_labels: { job: c, site: s, severity: warning }
            exp_annotations: { summary: "A webhook of the site s is over ten minutes behind. The log says why." }
