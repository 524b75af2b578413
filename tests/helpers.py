"""Small sites on disk, and the command that links them."""

from pathlib import Path

from click.testing import CliRunner

from hyperlinker_core.cli import main


def page(body, language="en"):
    return (
        f'<!DOCTYPE html><html lang="{language}"><head><meta charset="utf-8"></head>'
        f"<body><main>{body}</main></body></html>"
    )


def write(files, folder=Path()):
    """Write {path: text or bytes}, byte for byte."""
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())


def command(*arguments, status=0, input=None):
    """Run `hyperlinker` in the working folder, and return what it printed."""
    result = CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output
