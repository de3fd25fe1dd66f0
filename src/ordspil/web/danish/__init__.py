"""Refusals in Danish. Each module here has a `WORDING` for one source of them."""

import importlib
import pkgutil
from functools import cache

from ordspil.game import Refusal
from ordspil.web.danish.wording import Wording


def message_for(refusal: Refusal) -> str:
    wording = all_wording()[type(refusal)]
    return wording if isinstance(wording, str) else wording(refusal)


@cache
def all_wording() -> Wording:
    modules = (
        importlib.import_module(f"{__name__}.{m.name}") for m in pkgutil.iter_modules(__path__)
    )
    return {
        kind: text for module in modules for kind, text in getattr(module, "WORDING", {}).items()
    }
