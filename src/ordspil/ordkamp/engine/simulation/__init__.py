"""Playing ahead with the best move each turn: self-play, and Monte Carlo simulation."""
