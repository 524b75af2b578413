"""Imports run one way, and a build loads only what it uses."""

import ast
from pathlib import Path

import pytest

import hyperlinker_core
from tests.helpers import process, write_site

ROOT = Path(__file__).parents[1]
CORE = ROOT / "hyperlinker_core"

# From the top down: a part imports only from lower layers, and from the modules beside the parts.
# All may import `config`, which itself has `markup` check a selector.
LAYERS = [
    {"__main__"},
    {"cli"},
    {"plugin_support"},
    {"builds", "web"},
    {"pipeline"},
    {"stages"},
    {"exchange", "places"},
    {"linking"},
    {"graphs", "report", "store"},
    {"markup", "names", "state"},
    {"plumbing"},
]
DEPTHS = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}
# In the order in which they run: a stage imports only from those before it.
STAGES = """
    addresses pages privacy pins harvest vocabulary index mentions trust symbols plan results
    consultation explain
""".split()


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{file} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.fixture(scope="module")
def imports():
    """Each part of the core, with each name that it imports."""
    return [
        (file.relative_to(CORE).parts[0].removesuffix(".py"), name)
        for file in CORE.rglob("*.py")
        for name in imports_of(file)
    ]


def test_every_package_has_its_layer():
    assert {file.parent.name for file in CORE.glob("*/__init__.py")} <= {*DEPTHS, "config"}


def test_imports_run_downwards(imports):
    pairs = {(part, name[1]) for part, name in imports if name[0] == CORE.name and name[1:]}
    layered = {(a, b) for a, b in pairs if a != b and {a, b} <= DEPTHS.keys()}
    assert ("cli", "pipeline") in layered
    assert {(a, b) for a, b in layered if DEPTHS[a] >= DEPTHS[b]} == set()


def test_a_stage_imports_only_from_earlier_stages():
    linking = CORE / "linking"
    pairs = {
        (file.relative_to(linking).parts[0].removesuffix(".py"), name[2])
        for file in linking.rglob("*.py")
        for name in imports_of(file)
        if name[:2] == [CORE.name, "linking"]
    }
    assert {stage for pair in pairs for stage in pair} == set(STAGES)
    assert {(a, b) for a, b in pairs if STAGES.index(a) < STAGES.index(b)} == set()


def test_the_plugins_use_only_the_public_api_and_the_module_made_for_them():
    used = {
        name[1]
        for file in ROOT.glob("*_plugin/*.py")
        for name in imports_of(file)
        if name[0] == CORE.name
    }
    assert used - set(hyperlinker_core.__all__) == {"plugin_support"}


@pytest.mark.parametrize(
    ("libraries", "owners"),
    [
        ("sqlalchemy sqlite3 pymysql", {"store"}),
        ("httpx protego requests http", {"web"}),
        ("click", {"cli"}),
        ("mkdocs pelican sphinx mkdocs_plugin pelican_plugin sphinx_plugin", set()),
        ("logging bs4 selectolax", set()),
    ],
)
def test_a_library_is_imported_by_its_own_part_alone(imports, libraries, owners):
    assert {part for part, name in imports if name[0] in libraries.split()} == owners


@pytest.mark.parametrize(
    ("pins", "loaded"),
    [
        ("- {text: RFC, url: /a.html}", []),
        ("- {pattern: RFC, url: /a.html}", ["hyperlinker_core.graphs"]),
    ],
)
def test_a_build_loads_only_what_it_uses(folder, pins, loaded):
    write_site({"a.html": "", "b.html": "<p>RFC</p>"}, pins)
    show_modules = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    output, _ = process("run", "site", before=show_modules).communicate()
    assert output.startswith("1 link")
    generators = ["mkdocs", "pelican", "sphinx"]
    optional = ["hyperlinker_core.graphs", "hyperlinker_core.web", "httpx", *generators]
    assert [name for name in optional if name in output.split()] == loaded
