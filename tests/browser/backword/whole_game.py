"""People who play a game to its end, by pointer or by keyboard."""

from playwright.sync_api import expect

from tests.browser.backword.table import answered, at_step, expect_scores, seat, texts, view_of

MOST_TABS = 40


class Pointer:
    def __init__(self, page):
        self.page = page

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def pick_guesser(self, name):
        self.page.get_by_role("radio", name=name).check()

    def guess(self, word):
        self.page.get_by_label("Dit gæt").fill(word)
        self.press("Gæt")

    def wait(self):
        self.page.locator("#wait").click()


class Keyboard(Pointer):
    def reach(self, target, key="Tab"):
        element = target.element_handle()
        for _ in range(MOST_TABS):
            if element.evaluate("(element) => element.matches(':focus-within')"):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {target}")

    def press(self, name):
        self.reach(self.button(name))
        self.page.keyboard.press("Enter")

    def write(self, field, text):
        self.reach(self.page.get_by_role("textbox", name=field))
        self.page.keyboard.type(text)

    def pick_guesser(self, name):
        self.reach(self.page.get_by_role("radiogroup"), "Shift+Tab")
        self.reach(self.page.get_by_role("radio", name=name), "ArrowRight")
        self.page.keyboard.press("Space")

    def guess(self, word):
        self.reach(self.page.get_by_label("Dit gæt"))
        self.page.keyboard.type(f"{word}\n")

    def wait(self):
        expect(self.page.get_by_label("Dit gæt")).to_be_focused()
        self.page.keyboard.press("Space")


def play_to_the_end(people, between_turns=lambda turn: None):
    """They lay what the hint suggests, and name each other's words at the first card."""
    words = {}
    for turn in range(500):
        between_turns(turn)
        views = [view_of(person.page) for person in people]
        if views[0]["status"] == "over":
            return views[0]
        for number in views[0]["waiting_for"][:1]:
            for person, view in zip(people, views, strict=True):
                if number in view["seats"]:
                    at_step(person.page, view["step"])
                    take_turn(person, view, number, words)
    raise AssertionError("The game does not end")


def take_turn(person, view, number, words):
    page, word, shared = person.page, view["word"], len(view["seats"]) > 1
    name = view["players"][number]["name"]
    with answered(page):
        if word is None:
            if shared:
                person.press(f"Vis {name}s kort")
            person.press("Tip")
            page.locator("#draft .card").first.wait_for()
            words[number] = texts(page, "#draft .card")
            person.press("Læg ordet")
        elif word["maker"] in words:
            if shared:
                person.pick_guesser(name)
            person.guess(words[word["maker"]])
        else:
            person.wait()


def expect_the_end(page, view):
    (winner,) = view["winners"]
    expect(page.locator("#notice h2")).to_contain_text("vandt!")
    expect(seat(page, winner)).to_contain_text("Vandt")
    expect_scores(page, *(player["score"] for player in view["players"]))
