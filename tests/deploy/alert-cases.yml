# For `promtool test rules`. Each alert is silent at one moment, and fires at a later one.

rule_files:
  - ../../deploy/prometheus/gridhall-alerts.yml

tests:
  - interval: 1m
    input_series:
      - { series: 'up{job="gridhall"}', values: 1 0 1 1 0x10 }
      - { series: 'up{job="other"}', values: 0x14 }
    promql_expr_test:
      - { eval_time: 5m, expr: 'count(ALERTS{alertstate="firing"})' }
      - eval_time: 6m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples: [{ labels: '{alertname="GridhallDown"}', value: 1 }]

  - interval: 1m
    input_series:
      - { series: 'process_start_time_seconds{job="gridhall"}', values: 1 2 3 4 4 5 }
    promql_expr_test:
      - { eval_time: 4m, expr: 'count(ALERTS{alertstate="firing"})' }
      - eval_time: 5m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples: [{ labels: '{alertname="GridhallRestarting"}', value: 1 }]

  - interval: 1m
    input_series:
      - { series: 'gridhall_store_healthy', values: 1 0 1 0 0 }
    promql_expr_test:
      - { eval_time: 3m, expr: 'count(ALERTS{alertstate="firing"})' }
      - eval_time: 4m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples: [{ labels: '{alertname="GridhallStoreDown"}', value: 1 }]

  - interval: 1m
    input_series:
      - { series: 'gridhall_store_failures_total{operation="write"}', values: 0x5 1 }
    promql_expr_test:
      - { eval_time: 5m, expr: 'count(ALERTS{alertstate="firing"})' }
      - eval_time: 6m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples: [{ labels: '{alertname="GridhallStoreFailures"}', value: 1 }]

  - interval: 1m
    input_series:
      - { series: 'gridhall_store_commit_seconds_bucket{le="0.1"}', values: 0+100x20 2000x20 }
      - { series: 'gridhall_store_commit_seconds_bucket{le="1"}', values: 0+100x41 }
      - { series: 'gridhall_store_commit_seconds_bucket{le="+Inf"}', values: 0+100x41 }
    promql_expr_test:
      - { eval_time: 20m, expr: 'count(ALERTS{alertstate="firing"})' }
      - eval_time: 32m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples: [{ labels: '{alertname="GridhallSlowCommits"}', value: 1 }]

  - interval: 1m
    input_series:
      - { series: 'gridhall_store_size_bytes', values: 1000000000x40 }
      - { series: 'gridhall_disk_free_bytes', values: 2600000000x19 2500000000x20 }
    promql_expr_test:
      - { eval_time: 29m, expr: 'count(ALERTS{alertstate="firing"})' }
      - eval_time: 30m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples: [{ labels: '{alertname="GridhallDiskLow"}', value: 1 }]

  - interval: 1m
    input_series:
      - { series: 'gridhall_max_connections', values: 1000x20 }
      - { series: 'gridhall_connections', values: 800x9 801x10 }
    promql_expr_test:
      - { eval_time: 14m, expr: 'count(ALERTS{alertstate="firing"})' }
      - eval_time: 15m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples: [{ labels: '{alertname="GridhallConnectionsHigh"}', value: 1 }]

  - interval: 1m
    input_series:
      - { series: 'process_max_fds{job="gridhall"}', values: 1000x20 }
      - { series: 'process_open_fds{job="gridhall"}', values: 900x9 901x10 }
    promql_expr_test:
      - { eval_time: 14m, expr: 'count(ALERTS{alertstate="firing"})' }
      - eval_time: 15m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples: [{ labels: '{alertname="GridhallDescriptorsHigh"}', value: 1 }]

  - interval: 1m
    input_series:
      - { series: 'gridhall_dropped_connections_total{reason="silent"}', values: 0+5x40 }
      - { series: 'gridhall_dropped_connections_total{reason="capacity"}', values: 0x19 1+1x20 }
    promql_expr_test:
      - { eval_time: 29m, expr: 'count(ALERTS{alertstate="firing"})' }
      - eval_time: 30m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples: [{ labels: '{alertname="GridhallSheddingConnections"}', value: 1 }]

  - interval: 1m
    input_series:
      - { series: 'process_cpu_seconds_total{job="gridhall"}', values: 0+45x20 959+59x20 }
    promql_expr_test:
      - { eval_time: 20m, expr: 'count(ALERTS{alertstate="firing"})' }
      - eval_time: 35m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples: [{ labels: '{alertname="GridhallBusy"}', value: 1 }]

  - interval: 5m
    input_series:
      - { series: 'gridhall_last_backup_timestamp_seconds', values: 0x11 3600x330 102000x5 }
    promql_expr_test:
      - { eval_time: 27h, expr: 'count(ALERTS{alertstate="firing"})' }
      - eval_time: 27h1m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples: [{ labels: '{alertname="GridhallBackupLate"}', value: 1 }]
      - { eval_time: 28h40m, expr: 'count(ALERTS{alertstate="firing"})' }

  - interval: 5m
    input_series:
      - { series: 'gridhall_last_backup_timestamp_seconds', values: 0x100 stale _ 0x220 }
    promql_expr_test:
      - { eval_time: 25h59m, expr: 'count(ALERTS{alertstate="firing"})' }
      - eval_time: 26h
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples: [{ labels: '{alertname="GridhallNeverBackedUp"}', value: 1 }]
