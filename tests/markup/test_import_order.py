"""The modules of `markup` import each other in one direction only."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

from hyperlinker_core import markup


def imported_siblings(file):
    """Read from the syntax tree, so that imports under TYPE_CHECKING or in functions count."""
    names = []
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = ".".join(filter(None, [node.level and markup.__name__, node.module]))
            names += [f"{module}.{alias.name}" for alias in node.names]
    inside = [name.split(".")[2] for name in names if name.startswith(f"{markup.__name__}.")]
    return {name if file.with_stem(name).exists() else "__init__" for name in inside}


def test_markup_has_no_import_circle():
    files = Path(markup.__file__).parent.glob("*.py")
    imports = {file.stem: imported_siblings(file) for file in files}
    order = list(TopologicalSorter(imports).static_order())  # raises CycleError
    assert "stack" in imports["transitions"]
    assert order.index("stack") < order.index("transitions")
