"""Turning a template into a page."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from ordspil.web.contact import Contact
from ordspil.web.pages import constants
from ordspil.web.pages.assets import Asset, Assets

ALWAYS_ASK = "no-cache"

_WEB = Path(__file__).parent.parent
_TYPES = {
    ".html": "text/html",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
}

assets = Assets(_WEB / "static", shared_script="common/site.js")
_templates = Environment(
    loader=FileSystemLoader(_WEB / "templates"),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
)
_templates.globals.update(static=assets.url, assets=assets)
_templates.globals.update(constants.FOR_TEMPLATES)
_templates.filters.update(in_words=constants.in_words, duration=constants.duration)


def render(template: str, **values: object) -> Asset:
    text = _templates.get_template(template).render(values)
    return Asset(text.encode(), _TYPES[Path(template).suffix])


@cache
def rendered(template: str, contact: Contact | None = None) -> Asset:
    """A page that is the same for everyone."""
    return render(template, contact=contact)
