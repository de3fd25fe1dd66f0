"""A game in play: seats, the lobby, actions, time limits and live updates."""
