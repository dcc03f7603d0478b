# Prometheus alert rules. List this file under `rule_files`, and scrape each node as the job "gofish".
# Every node reports the database's figures, so the rules take the highest of them, never the sum.
groups:
  - name: gofish
    rules:
      - alert: GofishNodeDown
        expr: up{job="gofish"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer."
          action: Look at `systemctl status gofish` and its log.

      - alert: GofishNotScraped
        expr: absent(up{job="gofish"})
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Prometheus has no job named gofish, so no other alert can fire.
          action: Add each node's /metrics to `scrape_configs`.

      - alert: GofishRefusingAsks
        expr: gofish_ready == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "The database is away, locked or full for {{ $labels.instance }}."
          action: Run `gofish doctor` there.

      - alert: GofishServerErrors
        # A counter first appears at 1, which `increase` alone would miss.
        expr: >
          sum by (instance) (
            increase(gofish_requests_total{status="500"}[15m]) > 0
            or gofish_requests_total{status="500"} unless gofish_requests_total{status="500"} offset 15m
          )
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has answered 500."
          action: Find the error in its log.

      - alert: GofishSlowAsks
        expr: >
          histogram_quantile(0.9, sum by (instance, le) (
            rate(gofish_request_seconds_bucket{route="/api/v1/games/<id:game_id>/asks"}[5m])
          )) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "One ask in ten takes over a second on {{ $labels.instance }}."
          action: Look at the database's disk, and at this node's CPU.

      - alert: GofishJobFailing
        # Prometheus has a `job` label of its own, so it renames ours.
        expr: >
          increase(gofish_background_failures_total[10m]) > 0
          unless on (instance) gofish_ready == 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The job {{ $labels.exported_job }} keeps failing on {{ $labels.instance }}."
          action: Find the error in its log.

      - alert: GofishDamagedGames
        expr: max(gofish_damaged_games) > 0
        labels: {severity: critical}
        annotations:
          summary: "Games stopped as damaged: {{ $value }}."
          action: Run `gofish db check`, and put the rows that it names back from a backup.

      - alert: GofishFollowerBehind
        # It is under a second's events when all is well. A rebuild is far behind, but gaining.
        expr: >
          max by (follower) (min_over_time(gofish_follower_lag_events[10m])) > 100
          unless max by (follower) (deriv(gofish_follower_lag_events[10m])) < -1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The follower {{ $labels.follower }} is behind, and not catching up."
          action: Run `gofish doctor`.

      - alert: GofishNoticesLate
        expr: max by (channel) (gofish_notices_late_seconds) > 15 * 60
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Notices by {{ $labels.channel }} are over 15 minutes late."
          action: Run `gofish doctor`.

      - alert: GofishMailFailing
        expr: max(gofish_mail_server_failures) >= 5 and on () max(gofish_notices_unsent{channel="mail"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The mail server keeps failing. Mail waits, and is not lost.
          action: Run `gofish doctor`.

      - alert: GofishNoticesFailing
        expr: max by (service) (gofish_notice_failures) >= 5
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Notices by {{ $labels.service }} keep failing, and none gets through."
          action: Run `gofish doctor`, which gives the service's reason.

      - alert: GofishDisputesWaiting
        expr: max(gofish_disputes_open) and on () max(gofish_disputes_wait_seconds) > 7 * 86400
        labels: {severity: warning}
        annotations:
          summary: "Open disputes: {{ $value }}. The oldest has waited over a week."
          action: See `gofish disputes list --open`.

      - alert: GofishReportsWaiting
        expr: max(gofish_reports_wait_seconds) > 2 * 86400
        labels: {severity: warning}
        annotations:
          summary: A report about a player has been open for two days.
          action: See `gofish moderate reports`.

      # If `backup_hours` is over 24, make this twice that.
      - alert: GofishBackupOld
        expr: time() - max(gofish_last_backup_timestamp_seconds) > 2 * 86400
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: No node knows of a backup in the last two days.
          action: Run `gofish doctor` for the reason, or have your own tool touch `last-backup` in the data folder.
