"""The day's puzzle, the tries at it, and streaks."""
