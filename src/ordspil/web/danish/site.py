"""The refusals of the site itself."""

from ordspil.web.danish.wording import Wording, counted
from ordspil.web.http import refusals


def _too_large(refusal: refusals.TooLarge) -> str:
    megabytes, kilobytes = refusal.limit // 1_000_000, refusal.limit // 1000
    limit = f"{megabytes} MB" if megabytes else f"{kilobytes} kB"
    return f"Det, du sendte, er for stort. Grænsen er {limit}."


WORDING: Wording = {
    refusals.TooLarge: _too_large,
    refusals.TooDeep: "Forespørgslen har for mange lag inden i hinanden.",
    refusals.ForeignOrigin: "Forespørgslen kom fra en anden hjemmeside.",
    refusals.TooManyRequests: lambda refusal: (
        f"Det gik lidt for stærkt. Prøv igen om {counted(refusal.seconds, 'sekund', 'sekunder')}."
    ),
    refusals.TooManyConnections: "Der er for mange åbne forbindelser. Luk nogle faner.",
    refusals.NoSuchRoute: "Adressen findes ikke.",
    refusals.WrongMethod: "Adressen kan ikke bruges på den måde.",
    refusals.Overloaded: "Serveren har for travlt lige nu. Prøv igen om lidt.",
    refusals.StorageUnavailable: (
        "Serveren kan ikke hente eller gemme spil lige nu. Intet er gået tabt. Prøv igen om lidt."
    ),
}
