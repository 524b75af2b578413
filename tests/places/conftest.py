import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(folder, monkeypatch):
    """Git must not find a repository above the folder, nor read the user's settings."""
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(folder.parent))
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(folder / "no-such-file"))
