"""The JSON API. A route translates between HTTP and one service, and holds no rules."""
