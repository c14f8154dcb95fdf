"""Imports run one way, in Python and in the browser's scripts. docs/architecture.md has the map."""

import ast
import posixpath
import re
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SCRIPTS = ROOT / "templates/static/js"

LAYERS = [
    {"__init__", "__version__", "errors", "numerals", "resources", "spreadsheet"},
    {"words"},
    {"game", "fetching"},
    {"runtime"},
    {"search"},
    {"proofs"},
    {"atlas"},
    {"site"},
    {"wordle_atlas"},
    {"commands", "__main__"},
]
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names}
PACKAGES = ("generator", "wordle_atlas")

# The last two kinds are a dynamic import, or a type's in JSDoc, and one whose target is computed.
SCRIPT_IMPORT = re.compile(
    r"""^[ *]*(?:@?import|export)\b(?:[^;"'`]*?\bfrom)?\s*["']([^"']+)|\bimport\(\s*(?:["'`]([^"'`]+)|(\w+))""",
    re.MULTILINE,
)
COMMENT_OR_STRING = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
PAGE_GLOBAL = re.compile(
    r"(?<![\w#])(?<!\w\.)(?:document|window|globalThis|self|location|history|navigator|localStorage|sessionStorage"
    r"|addEventListener|requestAnimationFrame|matchMedia|DOMParser|HTML\w*Element)\b"
)


def part_of(module):
    package, *inside = module.split(".")
    return [*inside, "__init__"][0] if package == "generator" else package


def modules_imported(source, package):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{origin}.{alias.name}" for alias in node.names)


def python_faults(path, source):
    """What the file at `path` imports from a later layer. A part that LAYERS lacks is a KeyError."""
    module = path.removesuffix(".py").replace("/", ".")
    own = DEPTH[part_of(module)]
    imported = modules_imported(source, package=module.rpartition(".")[0])
    return [name for name in imported if name.partition(".")[0] in PACKAGES and DEPTH[part_of(name)] > own]


def page_of(path):
    """Both pages/home.js and pages/home/charts.js belong to "home"."""
    return re.split(r"[/.]", path)[1] if path.startswith("pages/") else None


def may_import(path, target):
    if path.startswith("engine/"):
        return target.startswith("engine/")
    return path == "boot.js" or page_of(target) in (None, page_of(path))


def script_faults(path, source):
    """What the script at `path` imports or touches that its folder may not."""
    faults = []
    for static, dynamic, computed in SCRIPT_IMPORT.findall(source):
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), static or dynamic))
        if computed or not may_import(path, target):
            faults.append(computed or target)
    if path.startswith("engine/"):
        faults += PAGE_GLOBAL.findall(COMMENT_OR_STRING.sub("", source))
    return faults


def faults_in(folder, patterns, check):
    files = {path.relative_to(folder).as_posix(): path for pattern in patterns for path in folder.glob(pattern)}
    assert files
    return {name: faults for name, path in files.items() if (faults := check(name, path.read_text("utf-8")))}


def test_python_imports_only_earlier_layers():
    assert faults_in(ROOT, [f"{package}/**/*.py" for package in PACKAGES], python_faults) == {}


def test_scripts_keep_to_their_layers():
    assert faults_in(SCRIPTS, ["**/*.js"], script_faults) == {}


@pytest.mark.parametrize(
    ("path", "source", "faults"),
    [
        ("generator/game/a.py", "import os, generator.commands.b as b", ["generator.commands.b"]),
        ("generator/game/a.py", "def f():\n from generator.search.b import c", ["generator.search.b.c"]),
        ("generator/game/a.py", "from generator import errors, site", ["generator.site"]),
        ("generator/game/a.py", "from ..atlas import b", ["generator.atlas.b"]),
        ("generator/game/__init__.py", "from .. import game, commands", ["generator.commands"]),
        ("generator/__init__.py", "from . import game", ["generator.game"]),
        ("generator/site/a.py", "import wordle_atlas", ["wordle_atlas"]),
        ("wordle_atlas/__init__.py", "from generator import commands, atlas", ["generator.commands"]),
        ("generator/game/a.py", "import generator\nfrom . import site\nfrom ..words import b", []),
    ],
)
def test_the_python_check_finds_faults(path, source, faults):
    assert python_faults(path, source) == faults


@pytest.mark.parametrize(
    ("path", "source", "faults"),
    [
        ("engine/a.js", 'import {\n  b,\n} from "../ui/b.js";', ["ui/b.js"]),
        ("engine/a.js", 'export * from "../site.js";', ["site.js"]),
        ("engine/a.js", '/** @type {import("../ui/b.js").B} */', ["ui/b.js"]),
        ("engine/a.js", "f(`${document.title}`, ...window.frames);", ["document", "window"]),
        ("engine/a.js", 'import "./b.js";\n// No document.\nf("a window", game.history);', []),
        ("ui/a.js", 'import "../pages/home.js";', ["pages/home.js"]),
        ("ui/a.js", "await import(`../pages/${name}.js`);", ["pages/${name}.js"]),
        ("ui/a.js", "await import(name);", ["name"]),
        ("site.js", 'import a from "./pages/home.js";', ["pages/home.js"]),
        ("pages/home.js", 'await import("./review/form.js");', ["pages/review/form.js"]),
        ("pages/home/a.js", 'import { b } from "../solve.js";', ["pages/solve.js"]),
        ("pages/home.js", 'import "./home/a.js";\nimport "../ui/b.js";', []),
    ],
)
def test_the_script_check_finds_faults(path, source, faults):
    assert script_faults(path, source) == faults
