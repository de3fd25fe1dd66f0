import time

PATIENCE_SECONDS = 60


def eventually(look):
    """The first true value that `look` gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (seen := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return seen
