"""The `ordspil` command: a module for each subcommand, and a few that they share."""
