"""`ordspil leaves`: the engine's leave values, for other programs."""

import sys


def leaves() -> None:
    """Print what each set of one to six kept tiles is worth in Ordkamp, as leave,value CSV."""
    from ordspil.ordkamp.engine.leavefile import builtin_leaves, csv_lines
    from ordspil.ordkamp.ruleset import standard

    sys.stdout.writelines(csv_lines(builtin_leaves(), standard()))
