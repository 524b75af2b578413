"""How the command reads a generator's config file without knowing any generator."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.site import Page


@dataclass(frozen=True)
class SiteConfig:
    """What a config file says about our settings and about its site."""

    settings: Settings
    output: Path | None = None
    """The folder that the generator builds into."""
    name: str = ""
    directory_urls: bool = True
    unlisted: Sequence[str] = ()
    copied: Sequence[Path] = ()
    """This and the two fields above are those of `Site`."""
    describe: Callable[[Path], Sequence[Page]] | None = None
    """Lists the pages in the built folder, with as much as the config can tell about them."""


@dataclass(frozen=True)
class ConfigReader:
    """A plugin package registers one in the entry-point group `hyperlinker.config_readers`."""

    file_names: Sequence[str]
    """The usual names of the config file. `--config FILE` goes to the reader of FILE's suffix."""
    read: Callable[[Path], SiteConfig]


def read_config(file: Path | None) -> SiteConfig:
    """Read `file`, or else a config file in the working folder. With neither, use the defaults."""
    found = sorted(entry_points(group="hyperlinker.config_readers"), key=lambda point: point.name)
    readers: list[ConfigReader] = [point.load() for point in found]
    known = [(Path(name), reader) for reader in readers for name in reader.file_names]
    for usual, reader in known:
        if file.suffix == usual.suffix if file else usual.is_file():
            return reader.read((file or usual).absolute())
    if file:
        names = ", ".join(str(usual) for usual, _ in known)
        raise HyperlinkerError(f"is no config file that we read; name one like {names}", file)
    return SiteConfig(Settings.from_config(None))
