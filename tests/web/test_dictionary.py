import pytest

from tests.support.api import refusal


def found(player, route, query, **more):
    reply = player.get(f"/api/words/{route}", params={"query": query, **more})
    return reply.raise_for_status().json()


def words(page):
    return [each["word"] for each in page["words"]]


def test_a_word_is_explained_in_danish_however_it_is_typed(anna):
    typed = ["æblernes", "ÆBLERNES", "a\u030al", "husø", "<b>"]
    apples, eel, unknown, markup = anna.get("/api/words/check", params={"word": typed}).json()[
        "words"
    ]
    assert apples["meanings"] == [
        {
            "lemma": "æble",
            "word_class": "navneord",
            "forms": ["bestemt flertal, ejefald"],
            "explanation": "rund frugt med kernehus",
        }
    ]
    assert (apples["explanation"], unknown["explanation"]) == ("rund frugt med kernehus", None)
    assert (eel["word"], eel["valid"]) == ("ÅL", True)
    assert (unknown["valid"], unknown["playable"], unknown["meanings"]) == (False, True, [])
    assert (markup["valid"], markup["playable"]) == (False, False)


def test_a_word_that_is_not_valid_says_why(anna):
    typed = ["viborg", "osv", "tv", "husø", "hus"]
    checked = anna.get("/api/words/check", params={"word": typed}).json()["words"]
    assert [(each["why_not"], each["letter_word"], each["known"]) for each in checked] == [
        ("name", None, False),
        ("abbreviation", None, False),
        ("abbreviation", "fjernsyn", False),
        (None, None, False),
        (None, None, True),
    ]


def test_words_are_found_from_letters_and_by_pattern(anna):
    assert {"word": "HYGGE", "common": True} in found(anna, "letters", "gyhe?")["words"]
    assert "HYGGE" not in words(found(anna, "letters", "gyhe"))
    assert {"HOS", "HUS", "HÆS"} <= set(words(found(anna, "pattern", "h?s")))


@pytest.mark.parametrize("name", ["2", "3", "X", "Z"])
def test_the_pages_of_a_list_hold_each_of_its_words_once(anna, name):
    first = found(anna, "lists", name)
    pages = [found(anna, "lists", name, page=n + 1) for n in range(first["pages"])]
    listed = [word for page in pages for word in words(page)]
    assert len(set(listed)) == len(listed) == first["total"] > 100
    assert all(name in word or name == str(len(word)) for word in listed)
    assert found(anna, "lists", name, page=9999) == pages[-1]


@pytest.mark.parametrize(
    ("query", "cause"), [("", "mindst ét"), ("a" * 16, "højst"), ("a3", "kun bogstaverne")]
)
def test_a_bad_search_names_its_cause(anna, query, cause):
    reply = anna.get("/api/words/letters", params={"query": query})
    assert refusal(reply) == (422, "bad_search")
    assert cause in reply.json()["message"]


@pytest.mark.parametrize(
    ("word", "reason"), [("hus", "already_a_word"), ("e-mail", "unplayable_word")]
)
def test_only_a_missing_word_that_tiles_can_spell_may_be_suggested(anna, word, reason):
    assert refusal(anna.post("/api/words/suggestions", json={"word": word}))[1] == reason
