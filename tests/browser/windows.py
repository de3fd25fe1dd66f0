"""Browser windows whose consoles are watched for errors."""

from tests.browser.helpers import DESKTOP

PATIENCE_MS = 20_000
# The browser itself logs every refusal and lost connection, and the pages expect both.
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")
SKIP_DEMONSTRATION = """
    if (location.pathname.startsWith("/backword/")) {
        localStorage.setItem("ordspil.backword-demonstrated", "true");
    }
"""


class Windows:
    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._errors = []

    def open(self, screen=DESKTOP, demonstration=False, **options):
        """A page for a new visitor. Motion and the demonstration are off unless asked for."""
        context = self._browser.new_context(
            **{"locale": "da-DK", "reduced_motion": "reduce", **screen, **options}
        )
        self._contexts.append(context)
        if not demonstration:
            context.add_init_script(SKIP_DEMONSTRATION)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._note_message)
        context.on("response", self._note_response)
        context.on("weberror", self._note_exception)
        return context.new_page()

    def assert_no_errors(self):
        """None since the last time that this was asked."""
        errors, self._errors = self._errors, []
        assert not errors, "\n".join(errors)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self._contexts:
            context.close()
        self.assert_no_errors()

    def _note_message(self, message):
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            self._errors.append(message.text)

    def _note_response(self, response):
        if response.status == 500 or (response.status == 404 and "/static/" in response.url):
            self._errors.append(f"{response.status} from {response.url}")

    def _note_exception(self, thrown):
        self._errors.append(thrown.error.stack or str(thrown.error))
