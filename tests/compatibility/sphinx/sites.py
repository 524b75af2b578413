"""The small site of `tests/hosts/sites.py`, for Sphinx."""

from tests.helpers import snapshot


def document(title, text="", fields="", toctree=()):
    entries = "".join(f"   {name}\n" for name in toctree)
    menu = f".. toctree::\n   :glob:\n\n{entries}" if toctree else ""
    return f"{fields}\n\n{title}\n{'=' * len(title)}\n\n{text}\n\n{menu}"


def published(folder="html"):
    """A build's files, without Sphinx's own cache."""
    return {path: data for path, data in snapshot(folder).items() if ".doctrees" not in path}


TARN_LINK = "`Tarn Observatory <https://tarn.example/>`__"
DOCUMENTS = {
    "index.rst": document("Welcome", f"Ask Ada Quill about the {TARN_LINK}.", toctree=["people/*"]),
    "people/ada.rst": document("Ada Quill", "She works at the Tarn Observatory."),
}
ADA = {"Ada Quill": "people/ada.html"}
PINS = "docs/hyperlinker.pins.yml"
REPORT = "docs/.hyperlinker"
