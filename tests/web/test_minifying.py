"""The minifier works on text and not on syntax, so a real parser checks what it makes."""

import gzip
import json
import subprocess
from pathlib import Path

import pytest
from starlette.requests import Request

from ordspil.web.pages.rendering import assets

ROOT = Path(__file__).parents[2]
BROWSER = Request({"type": "http", "headers": [(b"accept-encoding", b"gzip")]})
CHANGED = """
const ts = require("typescript");
const tree = (node) => {
  const children = [];
  node.forEachChild((child) => void children.push(tree(child)));
  return [node.kind, node.operator, ts.isSourceFile(node) ? null : node.text, children];
};
const parsed = (text) => JSON.stringify(tree(ts.createSourceFile("a.js", text, 99)));
const pairs = Object.entries(JSON.parse(require("fs").readFileSync(0, "utf8")));
const changed = pairs.filter(([, [source, sent]]) => parsed(source) !== parsed(sent));
console.log(JSON.stringify(changed.map(([name]) => name)));
"""


def changed(pairs):
    given = json.dumps(pairs).encode()
    return json.loads(subprocess.check_output(["node", "-e", CHANGED], input=given, cwd=ROOT))


def sent(asset):
    reply = asset.reply(BROWSER, "no-cache")
    return gzip.decompress(reply.body) if "content-encoding" in reply.headers else reply.body


def test_every_script_is_the_same_program_as_it_is_sent():
    """What trips it is a template literal within another: give the inner one a name."""
    scripts = {name: asset for name, asset in assets.files.items() if name.endswith(".js")}
    pairs = {name: [each.content.decode(), sent(each).decode()] for name, each in scripts.items()}
    assert changed(pairs | {"control": ["f(`a, b`)", "f(`a,b`)"]}) == ["control"]


@pytest.mark.parametrize("name", ["common/api.js", "common/base.css"])
def test_comments_are_not_sent(name):
    assert b"/*" in assets.files[name].content
    assert b"/*" not in sent(assets.files[name])
