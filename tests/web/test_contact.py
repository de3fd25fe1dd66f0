import pytest

from ordspil.errors import BadInput
from ordspil.web.contact import Contact
from ordspil.web.pages.rendering import rendered
from ordspil.web.settings import Settings


def contact(name=None, address=None):
    settings = Settings.read(contact_name=name, contact_address=address)
    return Contact.of(settings.contact_name, settings.contact_address)


def about(*details):
    return rendered("about.html", contact(*details)).content.decode()


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" anna.holm+spil@ord.example\n", "mailto:anna.holm+spil@ord.example"),
        ("mailto:søren@æblegård.example", "mailto:søren@æblegård.example"),
        ("https://ord.example/@anna?om=spil", "https://ord.example/@anna?om=spil"),
        ("", None),
    ],
)
def test_an_address_is_for_e_mail_or_a_web_page(typed, url):
    assert contact(address=typed).url == url


@pytest.mark.parametrize(
    "typed",
    [
        "anna",
        "anna@",
        "ord.example",
        "anna@ord.example, bo@ord.example",
        "anna@ord.example?bcc=bo",
        "javascript:alert(1)",
        "https://",
        "https://ord.example/\u202e",
        f"{'a' * 200}@ord.example",
    ],
)
def test_any_other_address_is_refused(typed):
    with pytest.raises(BadInput, match="ORDSPIL_CONTACT_ADDRESS"):
        contact(address=typed)


@pytest.mark.parametrize("typed", [" ", "\u3164", "Anna\x1b", "A" * 81])
def test_a_name_must_be_short_and_visible(typed):
    with pytest.raises(BadInput, match="ORDSPIL_CONTACT_NAME"):
        contact(typed)


def test_the_about_page_tells_as_much_as_is_set():
    for name in (None, "Anna"):
        for address in (None, "anna@ord.example"):
            page = about(name, address)
            assert ("drives af <strong>Anna</strong>." in page) == bool(name)
            assert ('skriv til <a href="mailto:anna@ord.example">' in page) == bool(address)
            assert "None" not in page
