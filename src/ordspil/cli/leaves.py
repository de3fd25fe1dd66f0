"""`ordspil leaves`: the engine's leave values, for other programs."""

import sys


def leaves() -> None:
    """Print what each set of one to six kept tiles is worth in Ordkamp, as leave,value CSV."""
    from ordspil.ordkamp.engine import leave_values
    from ordspil.ordkamp.ruleset import standard

    sys.stdout.writelines(f"{leave},{value:.2f}\n" for leave, value in leave_values(standard()))
