"""The `hyperlinker` command. Exit status: 0 done, 1 a requested check failed, 2 bad input."""

import atexit
import errno
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from hyperlinker_core.cli.stray_passwords import hide_passwords, refuse_stray_passwords
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import explaining_os_errors
from hyperlinker_core.plumbing.gc_pause import without_cycle_collection

_ARGUMENTS = f"{__name__}.arguments"

# Each command is `<name>_command` in its module, which loads only when it is needed.
MODULES = {
    "run": "runs",
    "harvest": "runs",
    "create": "runs",
    "update": "runs",
    "unlink": "unlink",
    "review": "review",
    "lock": "lock",
    "changes": "changes",
    "write": "write",
    "explain": "explain",
    "list": "database",
    "import": "database",
    "export": "database",
    "forget": "database",
    "check": "check",
    "find": "find",
    "watch": "watch",
}


class BadInput(click.ClickException):
    """One message and no traceback."""

    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in MODULES:
            return None
        with without_cycle_collection():
            module = import_module(f"{__name__}.{MODULES[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        refuse_stray_passwords(args)
        ctx.meta[_ARGUMENTS] = list(args)
        with _as_bad_input():  # `--help` prints from here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with _as_bad_input():
                return super().invoke(ctx)
        except click.UsageError as error:
            message = error.format_message()
            if (hidden := hide_passwords(message, ctx.meta[_ARGUMENTS])) != message:
                raise click.UsageError(hidden, error.ctx) from None
            raise


@contextmanager
def _as_bad_input() -> Iterator[None]:
    try:
        with explaining_os_errors():
            yield
    except HyperlinkerError as error:
        raise BadInput(str(error)) from None
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO):
            raise  # such as a closed pipe, on which click ends without a word
        _discard_unwritten_output()
        problem = f"the output cannot be written ({error.strerror}); free some space for it"
        raise BadInput(problem) from None


def _discard_unwritten_output() -> None:
    """Python would try to write it again at exit, and end with status 120."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hyperlinker")
def main() -> None:
    """Link a name once, and every other mention of it follows."""
    # At exit, Python would look through all our caches for cycles.
    atexit.register(gc.freeze)
    # Pages hold any character, and a terminal's code page may lack most letters.
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "backslashreplace")):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors=errors)
