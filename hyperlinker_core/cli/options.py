"""The settings as flags. A flag overrides both `HYPERLINKER_DATABASE` and the config file."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from hyperlinker_core.config.readers import SiteConfig, read_config
from hyperlinker_core.config.settings import LOCK_MODES, SCOPES, locate_database
from hyperlinker_core.plumbing.files import typed_path

Command = Callable[..., None]

_FLAGS: dict[str, dict[str, Any]] = {
    "modes": {"metavar": "LIST", "help": "Any of harvest, update, create, with commas."},
    "database": {
        "metavar": "PATH-or-URL",
        "help": "A SQLite file, or a mysql:// or mariadb:// URL.",
    },
    "pins": {"metavar": "FILE", "help": "The pins file."},
    "report_dir": {"metavar": "DIR", "help": "Where the report is."},
    "site_url": {"metavar": "URL", "help": "The base of the site's own addresses."},
    "source": {"metavar": "NAME", "help": "Names this site's rows in the database."},
    "language": {"metavar": "CODE", "help": "Overrules each page's lang."},
    "once_per": {"metavar": "|".join(SCOPES), "help": "How often one target is linked."},
    "titles": {"is_flag": True, "help": "Page titles are targets too."},
    "external": {"is_flag": True, "help": "Add links that leave the site."},
    "content": {"metavar": "SELECTOR", "help": "Where the prose is."},
    "skip": {"metavar": "SELECTOR", "multiple": True, "help": "Elements to leave alone."},
    "exclude": {"metavar": "GLOB", "multiple": True, "help": "Pages to leave alone."},
    "fail_on_ambiguity": {"is_flag": True, "help": "Exit 1 while an ambiguity is open."},
    "lock": {"metavar": "FILE", "help": "The list of accepted links."},
    "lock_mode": {"metavar": "|".join(LOCK_MODES), "help": "What a difference from the lock does."},
    "tooltips": {"is_flag": True, "help": "Give added links a title that says what they lead to."},
    "code": {"is_flag": True, "help": "Link inline code that is the name of a known symbol."},
}
# `attributes` and `imports` are mappings, and so come from the config file alone.
FLAG_NAMES = tuple(_FLAGS)
_GIVEN = "hyperlinker.flags"

FILE = click.Path(dir_okay=False, path_type=Path)

path_argument = click.argument("path", type=click.Path(exists=True, path_type=Path))
out_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write a copy there, and leave PATH as it is.",
)
dry_run_option = click.option("--dry-run", is_flag=True, help="Show the changes; write nothing.")


def with_settings(*names: str) -> Callable[[Command], Command]:
    """Give a command `--config` and the named settings' flags, and call it with `config`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def configured(config_file: Path | None, **arguments: Any) -> None:
            others = {name: value for name, value in arguments.items() if name not in names}
            click.get_current_context().meta[_GIVEN] = {
                name: _from_working_folder(name, arguments[name])
                for name in names
                if arguments[name] not in (None, ())
            }
            command(config=current_config(), **others)

        decorated: Command = configured
        for name in reversed(names):
            flag = name.replace("_", "-")
            spelling = f"--{flag}/--no-{flag}" if "is_flag" in _FLAGS[name] else f"--{flag}"
            decorated = click.option(spelling, name, default=None, **_FLAGS[name])(decorated)
        return click.option(
            "--config",
            "config_file",
            type=click.Path(exists=True, dir_okay=False, path_type=Path),
            help="The site's config file, if not the working folder's.",
        )(decorated)

    return decorate


def given_flags() -> dict[str, Any]:
    """The settings that the running command got as flags."""
    return dict(click.get_current_context().meta[_GIVEN])


def current_config() -> SiteConfig:
    """Read the running command's config file as it is now, and apply the flags."""
    config = read_config(click.get_current_context().params["config_file"])
    return replace(config, settings=replace(config.settings, **given_flags()))


def _from_working_folder(name: str, value: Any) -> Any:
    if name == "database" and value:
        return locate_database(value, Path.cwd())
    if name in ("pins", "report_dir", "lock") and value:
        return str(typed_path(value, Path.cwd()))
    return value
