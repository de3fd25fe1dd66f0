"""QR codes for links."""

import io

import segno
from fastapi import Response


class SvgResponse(Response):
    media_type = "image/svg+xml"


def qr_svg(url: str) -> str:
    """Dark on white in either theme, since not every camera reads an inverted code."""
    svg = io.BytesIO()
    segno.make_qr(url, error="m").save(
        svg, kind="svg", xmldecl=False, omitsize=True, border=3, dark="#000", light="#fff"
    )
    return svg.getvalue().decode()
