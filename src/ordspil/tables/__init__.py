"""Runs either game: seats, invitations, the log of what happened, storage and live updates."""
