import ast
from pathlib import Path

import pytest

import generator

LAYERS = [
    {"__init__", "basics"},
    {"game"},
    {"words"},
    {"analysis"},
    {"pages"},
    {"running"},
    {"verbs", "hosting"},
    {"cli", "__main__"},
]
LAYER = {name: depth for depth, names in enumerate(LAYERS) for name in names} | {"__version__": 0}
PACKAGE = Path(generator.__file__).parent


@pytest.mark.parametrize(
    "part", sorted(path.stem for path in PACKAGE.iterdir() if path.suffix == ".py" or (path / "__init__.py").exists())
)
def test_imports_point_up(part):
    for path in [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("generator"):
                imported = f"{node.module}.{node.names[0].name}".split(".")[1]
                assert LAYER[imported] <= LAYER[part], f"{path.name} imports {node.module}"
