"""The day's puzzle and its streaks, earlier days' and extra puzzles, and the tries at them."""
