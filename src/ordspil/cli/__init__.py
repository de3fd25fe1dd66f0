"""The `ordspil` command: a module for each subcommand."""
