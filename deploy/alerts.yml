# Prometheus alert rules for a scrape job named errand. The thresholds are a start.
groups:
  - name: errand
    rules:
      - alert: ErrandNodeDown
        expr: up{job="errand"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer, cannot reach its database, or refuses the token."

      - alert: ErrandBacklogNearItsLimit
        expr: max by (job) (errand_backlog_runs / errand_backlog_limit_runs) > 0.8
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The backlog is at {{ $value | humanizePercentage }} of the limit at which callers get 429.

      - alert: ErrandOutcomeUnknown
        expr: max by (job) (errand_requests_oldest_age_seconds{kind="unknown_outcome"}) > 900
        labels: {severity: warning}
        annotations:
          summary: A call may or may not have had its effect, and its run waits. Settle it with `errand approvals`.

      # A series begins at 1, so increase() alone would miss an agent's first failure since a node's start.
      - record: errand:runs_ended:increase15m
        expr: |
          (errand_runs_ended_total unless errand_runs_ended_total offset 15m)
            or increase(errand_runs_ended_total[15m])

      - alert: ErrandRunsFailing
        expr: |
          sum by (job, agent) (errand:runs_ended:increase15m{status=~"failed|limited", trigger!~"eval|test"})
            / sum by (job, agent) (errand:runs_ended:increase15m{trigger!~"eval|test"}) > 0.2
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the runs of {{ $labels.agent }} fail or reach a limit."

      - alert: ErrandModelFailing
        expr: |
          sum by (job, model) (rate(errand_model_calls_total{outcome=~"transient|auth|rejected"}[10m]))
            / sum by (job, model) (rate(errand_model_calls_total[10m])) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the calls to {{ $labels.model }} fail."

      - alert: ErrandTriggerFailing
        expr: max by (job) (errand_triggers{health="failing"}) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} triggers do not work. `errand triggers` says why."

      - alert: ErrandRunsRecovered
        expr: sum by (job) (increase(errand_runs_recovered_total[15m])) > 0
        labels: {severity: info}
        annotations:
          summary: A node died or stalled, and its runs were taken over.
