import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(folder):
    """Every test here builds a site in the working folder."""
