"""A real browser."""

import shutil

import pytest

QUIET_FLAGS = "--disable-gpu --disable-quic --disable-background-networking --disable-sync".split()


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not installed")
    # The environments of `make compatibility` load this file too, and have no Playwright.
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET_FLAGS)
