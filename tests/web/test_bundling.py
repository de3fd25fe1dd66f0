"""Node runs a bundle beside the modules that it was made of, and both must do the same."""

import json
import subprocess

import pytest

from ordspil.web.pages.bundling import BundleError, bundle
from ordspil.web.pages.rendering import assets

SCRIPTS = {
    "common/site.js": 'import { count } from "./count.js";\nconsole.log("site", count());',
    "common/count.js": "let n = 0;\nexport const count = () => ++n;",
    "parts/index.js": 'export { Part, where as place } from "./part.js";',
    "parts/part.js": """
import {
  count as next,
} from "../common/count.js";
const n = next();
export class Part {
  n = n;
}
export const where = import.meta.url.split("/").slice(-2).join("/");
export async function later() {
  return (await import("./late.js")).late();
}
""",
    "parts/late.js": """
import { count } from "../common/count.js";
import { Part } from "./part.js";
export function late() {
  return [count(), Part];
}
""",
    "page/main.js": """
import "../common/site.js";
import { Part, place } from "../parts/index.js";
import * as part from "../parts/part.js";
const [n, LatePart] = await part.later();
console.log(new Part().n, place, n, LatePart === Part);
""",
}
UNREADABLE = """
const scripts = Object.entries(JSON.parse(require("fs").readFileSync(0, "utf8")));
for (const [name, text] of scripts) {
  try {
    new (require("vm").SourceTextModule)(text);
  } catch {
    console.log(name);
  }
}
"""


def run(folder, scripts):
    for name, text in (scripts | {"package.json": '{"type": "module"}'}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return subprocess.check_output(["node", folder / "page/main.js"], text=True)


@pytest.mark.parametrize("shared", [None, "common/site.js"])
def test_bundles_do_what_their_modules_do_and_run_each_once(tmp_path, shared):
    fetched = ("page/main.js", "parts/late.js", "common/site.js")
    bundles = {name: bundle(name, SCRIPTS.__getitem__, shared) for name in fetched}
    expected = "site 1\n2 parts/part.js 3 true\n"
    assert run(tmp_path / "modules", SCRIPTS) == run(tmp_path / "bundles", bundles) == expected
    assert ("++n" in bundles["page/main.js"]) == (shared is None)


def test_a_script_with_no_imports_or_exports_is_left_alone():
    assert bundle("a.js", lambda _: "self.skipWaiting();", "site.js") == "self.skipWaiting();"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("export let n = 0;", "b.js: cannot bundle `export let n = 0;`"),
        ("export default 1;", "b.js: cannot bundle `export default 1;`"),
        ('import c from "./c.js";', "b.js: cannot bundle `import c from"),
        ('import "./a.js";', "an import cycle: a.js -> b.js -> a.js"),
    ],
)
def test_what_a_bundle_would_get_wrong_is_refused(source, cause):
    with pytest.raises(BundleError, match=cause):
        bundle("a.js", {"a.js": 'import "./b.js";', "b.js": source}.__getitem__)


def test_every_script_of_the_site_makes_a_valid_bundle():
    """What trips it is a top-level `await` in a module that has exports, or is imported."""
    names = [name for name in assets.files if name.endswith(".js")]
    bundles = {name: assets.find(name).content.decode() for name in names}
    bundles["control"] = bundle("a.js", lambda _: "export const a = await 1;")
    command = ["node", "--experimental-vm-modules", "--no-warnings", "-e", UNREADABLE]
    assert subprocess.check_output(command, input=json.dumps(bundles), text=True) == "control\n"
