"""Who runs the site, and how players can reach them."""

import re
from dataclasses import dataclass

from ordspil.tables.typed_text import has_control_characters, on_one_line, shows_something

MAX_NAME_LENGTH = 80
MAX_ADDRESS_LENGTH = 200

_DOMAIN = r"[\w-]+(\.[\w-]+)+"
_EMAIL = re.compile(rf"[\w.+'-]+@{_DOMAIN}")
_WEB_PAGE = re.compile(rf"https?://{_DOMAIN}(:\d+)?([/?#]\S*)?")


@dataclass(frozen=True, slots=True)
class Contact:
    name: str | None
    address: str | None
    """An e-mail address, or that of a web page."""
    url: str | None
    """Where a link to the address leads."""

    @classmethod
    def of(cls, name: str | None, address: str | None) -> "Contact":
        is_email = address and _EMAIL.fullmatch(address)
        url = f"mailto:{address}" if is_email else address
        return cls(name or None, address or None, url or None)


def checked_name(typed: str) -> str:
    name = on_one_line(typed)
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"it is longer than {MAX_NAME_LENGTH} characters")
    if has_control_characters(name) or not shows_something(name):
        raise ValueError("it must be visible text, with no control characters")
    return name


def checked_address(typed: str) -> str:
    address = on_one_line(typed).removeprefix("mailto:")
    if len(address) > MAX_ADDRESS_LENGTH:
        raise ValueError(f"it is longer than {MAX_ADDRESS_LENGTH} characters")
    is_address = _EMAIL.fullmatch(address) or _WEB_PAGE.fullmatch(address)
    if not is_address or has_control_characters(address):
        raise ValueError("it must be like anna@ord.example or https://ord.example/kontakt")
    return address
