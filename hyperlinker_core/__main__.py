"""`python -m hyperlinker_core` is the `hyperlinker` command."""

from hyperlinker_core.cli import main

main(prog_name="hyperlinker")
