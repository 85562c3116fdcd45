# Scrapes a server that has GRIDHALL_METRICS=127.0.0.1:8081. The alerts expect this job's name.

global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - gridhall-alerts.yml

scrape_configs:
  - job_name: gridhall
    static_configs:
      - targets: ['127.0.0.1:8081']
