"""The JSON API. Routes only translate: the rules live in `tables` and the games."""
