"""QR codes for links."""

import io
from dataclasses import dataclass

import segno
from fastapi import Response


class SvgResponse(Response):
    media_type = "image/svg+xml"


@dataclass(frozen=True, slots=True)
class Link:
    code: str
    url: str
    qr: str
    """The URL as an SVG."""
    seconds: int

    @classmethod
    def of(cls, code: str, url: str, seconds: int) -> "Link":
        return cls(code, url, qr_svg(url), seconds)


def qr_svg(url: str) -> str:
    """Dark on white in either theme, since not every camera reads an inverted code."""
    svg = io.BytesIO()
    segno.make_qr(url, error="m").save(
        svg, kind="svg", xmldecl=False, omitsize=True, border=3, dark="#000", light="#fff"
    )
    return svg.getvalue().decode()
