"""The refusals of practice."""

from ordspil.practice.refusals import NoSuchCard, StaleCard
from ordspil.web.danish.wording import Wording

WORDING: Wording = {
    NoSuchCard: "Trækket er her ikke længere. Spillet er måske slettet.",
    StaleCard: "Du har øvet det træk et andet sted i mellemtiden.",
}
