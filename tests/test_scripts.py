"""rjsmin takes the text of a template string within another for code, and may drop spaces from it."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from rjsmin import jsmin

ROOT = Path(__file__).parent.parent
TOKENS = """
import { readFileSync } from "node:fs";
import { tokenizer } from "acorn";
const tokens = (code) => [...tokenizer(code, { ecmaVersion: "latest" })].map((at) => code.slice(at.start, at.end));
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(tokens)));
"""

pytestmark = pytest.mark.skipif(
    not shutil.which("node") or not (ROOT / "node_modules/acorn").exists(), reason="needs acorn from `npm ci`"
)


def changed_by_minifying(scripts):
    """The first token that each script loses."""
    texts = json.dumps([text for script in scripts.values() for text in (script, jsmin(script))])
    command = ["node", "--input-type=module", "-e", TOKENS]
    tokens = json.loads(subprocess.check_output(command, input=texts.encode(), cwd=ROOT))
    return {
        name: next(old for old, new in zip(before, after, strict=False) if old != new)
        for name, before, after in zip(scripts, tokens[::2], tokens[1::2], strict=True)
        if before != after
    }


def test_minifying_changes_no_script():
    scripts = {str(path): path.read_text("utf-8") for path in (ROOT / "templates").rglob("*.js")}
    assert changed_by_minifying(scripts) == {}, "Move the inner template string into a constant."


def test_the_check_finds_a_lost_space():
    assert changed_by_minifying({"a.js": "f(`${a ? `, ${b}` : c}`);"}) == {"a.js": ", "}
