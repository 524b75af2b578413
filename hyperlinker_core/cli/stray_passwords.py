"""Keeps a password that was typed in the wrong place out of messages, files and the database."""

from collections.abc import Sequence

import click

from hyperlinker_core.config.passwords import holds_password

# The first takes a password. The others take free text, which may only look like one.
_EXEMPT_FLAGS = ("--database", "--text", "--query", "--content", "--skip", "--exclude")


def refuse_stray_passwords(arguments: Sequence[str]) -> None:
    """Raise before click or a command can quote such an argument, or make a file of that name."""
    for number, argument in enumerate(arguments):
        flag, value = arguments[number - 1] if number else "", argument
        if argument.startswith("--") and "=" in argument:
            flag, _, value = argument.partition("=")
        if flag not in _EXEMPT_FLAGS and holds_password(value):
            raise click.UsageError(
                f"Argument {number + 1} is an address with a user or password. A database's goes "
                "after --database or in HYPERLINKER_DATABASE; write any other without them."
            )


def hide_passwords(message: str, arguments: Sequence[str]) -> str:
    """A usage error without them. In `--source --database URL`, click finds the URL stray."""
    for argument in filter(holds_password, arguments):
        message = message.replace(argument, "***").replace(repr(argument), "***")
    return message
