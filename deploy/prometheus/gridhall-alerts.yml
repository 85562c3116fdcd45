groups:
  - name: gridhall
    rules:
      - alert: GridhallDown
        expr: up{job="gridhall"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The server does not answer. See `journalctl -u gridhall`.

      - alert: GridhallRestarting
        expr: changes(process_start_time_seconds{job="gridhall"}[15m]) > 3
        labels: { severity: warning }
        annotations:
          summary: The server keeps restarting.

      - alert: GridhallStoreDown
        expr: gridhall_store_healthy == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: The store takes no moves. The log names the cause.

      # Also catches what the health check does not: a failure that has mended, or one room that is damaged.
      - alert: GridhallStoreFailures
        expr: increase(gridhall_store_failures_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: The store has failed to {{ $labels.operation }}. The log names the cause.

      - alert: GridhallSlowCommits
        expr: histogram_quantile(0.99, rate(gridhall_store_commit_seconds_bucket[5m])) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Moves wait for the disk.

      # A backup needs as much room as the store.
      - alert: GridhallDiskLow
        expr: gridhall_disk_free_bytes < 2 * gridhall_store_size_bytes + 512 * 1024 * 1024
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The store's disk is nearly full.

      # These two are for SQLite. The timer runs daily.
      - alert: GridhallBackupLate
        expr: time() - (gridhall_last_backup_timestamp_seconds > 0) > 26 * 3600
        labels: { severity: warning }
        annotations:
          summary: The last backup is over a day old. See `journalctl -u gridhall-backup`.

      # A restart of the server does not start the wait again.
      - alert: GridhallNeverBackedUp
        expr: max_over_time(gridhall_last_backup_timestamp_seconds[1h]) == 0
        for: 26h
        labels: { severity: warning }
        annotations:
          summary: No backup has ever been made. See `systemctl status gridhall-backup.timer`.

      - alert: GridhallConnectionsHigh
        expr: gridhall_connections / gridhall_max_connections > 0.8
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The server is near its limit of connections.

      - alert: GridhallDescriptorsHigh
        expr: process_open_fds{job="gridhall"} / process_max_fds > 0.9
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The server is near its limit of descriptors.

      - alert: GridhallSheddingConnections
        expr: rate(gridhall_dropped_connections_total{reason=~"memory|capacity"}[5m]) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The server drops connections for lack of {{ $labels.reason }}.

      # The event loop has one core.
      - alert: GridhallBusy
        expr: rate(process_cpu_seconds_total{job="gridhall"}[5m]) > 0.8
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The server is using most of a core.
