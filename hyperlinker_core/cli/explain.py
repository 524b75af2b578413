"""`explain`: why a text is or is not linked."""

import click


@click.command("explain")
def explain_command() -> None:
    """Say why a text is or is not linked."""
