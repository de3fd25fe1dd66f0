"""Alerts by Web Push.

`triggers` puts a row in the `outbox` in the commit that causes an alert. The `sender` claims it,
looks up what there is to tell in `news`, and has `transport` post that to the push service.
"""
