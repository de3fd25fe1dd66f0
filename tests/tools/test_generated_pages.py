import pytest

from tools.pages import GENERATED


@pytest.mark.parametrize("path", GENERATED, ids=lambda path: path.name)
def test_the_committed_file_is_current(path):
    assert path.read_text("utf-8") == GENERATED[path](), "Run `python -m tools.pages`."
