import time

PATIENCE_SECONDS = 60


def eventually(look, pause=0.02):
    """The first true value that `look` gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (seen := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(pause)
    return seen
