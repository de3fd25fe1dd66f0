"""The ids that several packages share."""

from typing import NewType

Browser = NewType("Browser", str)
"""The hash of a browser's secret. The secret itself is never stored."""
