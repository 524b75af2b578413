import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_doc_or_message_installs_us_by_name():
    """We are not on PyPI, so the name may fetch a stranger's package."""
    patterns = ["*.md", "docs/*.md", "hyperlinker_core/**/*.py", "*_plugin/*.py"]
    files = [file for pattern in patterns for file in ROOT.glob(pattern)]
    by_name = re.compile(r"""install (?:--?\w+ )*["']?hyperlinker\b|hyperlinker\[\w""")
    assert [file.name for file in files if by_name.search(file.read_text("utf-8"))] == []
