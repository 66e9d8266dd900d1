global:
  scrape_interval: 15s
rule_files: [alerts.yaml]
scrape_configs:
  - job_name: croupier
    static_configs:
      - targets: ["croupier:9090"]
