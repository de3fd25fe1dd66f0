"""Both games, from the first tile or card to the end."""

import pytest

from tests.support.api import HERE, computer
from tests.support.rigging import dealt, stored

pytestmark = pytest.mark.release


def square(name):
    return f"[data-square={name}]"


def rack_tile(letter):
    return f"#rack .tile[aria-label^='{letter}']"


def wait_for_moves(page, count):
    page.wait_until(f"document.querySelectorAll('#moves .move').length >= {count}")


def test_ordkamp_is_played_to_its_end(page, player, server):
    view = dealt(server, player, player.create("ordkamp", HERE, computer()), "HUSÅEA?", "KANONER")
    page.open(f"/ordkamp/{view['id']}")
    page.drag(rack_tile("H"), square("G8"))
    page.expect(f"{square('G8')} .laid", ["H"])
    page.tap(rack_tile("U"))
    page.tap(square("H8"))
    page.drag(rack_tile("S"), square("I9"))
    page.drag(f"{square('I9')} .laid", square("I8"))
    page.tap(rack_tile("blank"))
    page.tap(square("J8"))
    page.photograph("ordkamp-blank")
    page.tap("dialog button", "E")
    page.wait_for("#status", "HUSE")
    page.photograph("ordkamp-laid")
    page.tap("#play")
    wait_for_moves(page, 2)
    assert player.view(view)["board"][7][6:10] == "HUSe"

    while (view := player.view(view))["status"] != "over":
        moves = page.evaluate("document.querySelectorAll('#moves .move').length")
        page.wait_until("document.querySelector('#play').ariaDisabled === 'false'")
        if player.get(f"/api/games/{view['id']}/hint").is_success:
            page.press("Tip")
            page.wait_for("#board .laid")
            page.tap("#play")
        else:
            page.press("Pas")
            page.press("Meld pas")
        wait_for_moves(page, moves + 1)
        if player.view(view)["status"] != "over":
            wait_for_moves(page, moves + 2)

    page.expect("dialog tfoot td", [str(each["score"]) for each in view["players"]])
    page.photograph("ordkamp-result")
    page.press("Luk")
    page.expect("#board .tile", list("".join(view["board"]).replace(".", "").upper()))
    page.photograph("ordkamp-over")


def write_guess(page, word):
    """A touch screen has keys in the page."""
    if page.browser.pointer == "touch":
        for letter in word:
            page.tap("#keys button", letter)
    else:
        page.type(word.lower())
    page.expect("#slots .slot", list(word))


def test_backword_is_played_to_its_end(page, player, server):
    page.open("/backword")
    page.evaluate("localStorage.setItem('ordspil.backword-pace', '0')")
    page.press("Spil nu")
    page.wait_for("dialog", "Sådan spiller du")
    page.press("Luk")
    game = page.game

    page.wait_for("#hand .card")
    first, second, *_ = page.texts("#hand .card")
    page.tap("#hand .card", first)
    page.expect("#draft .card", [first])
    page.photograph("backword-laying")
    page.press("Ryd")
    page.drag("#hand .card:nth-child(2)", "#draft")
    page.expect("#draft .card", [second])

    while (view := player.view(game))["status"] != "over":
        at_step = f"document.querySelector('#table').dataset.step === '{view['step']}'"
        page.wait_until(at_step)
        if view["phase"] == "laying":
            page.press("Tip")
            page.wait_for("#spelling", "Står i ordlisten")
            page.press("Læg ordet")
        elif len(view["word"]["turned"]) == 1:
            page.tap("#wait")
        else:
            write_guess(page, stored(server, game["id"]).state.contest.laid.word)
            page.photograph("backword-guessing")
            page.press("Gæt")
        # The game's last action begins no new step.
        page.wait_until(f"!({at_step}) || document.body.innerText.includes('vandt!')")

    page.wait_for("#notice h2", "vandt!")
    page.expect(".seat-points", [str(each["score"]) for each in view["players"]])
    page.photograph("backword-over")
