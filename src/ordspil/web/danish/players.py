"""The refusals that concern a player."""

from ordspil.players import refusals
from ordspil.web.danish.wording import Wording

WORDING: Wording = {
    refusals.UnknownTransfer: "Linket er brugt eller udløbet. Lav et nyt på den anden enhed.",
}
