import shutil

import pytest


@pytest.fixture
def printed(cli, tmp_path, write):
    """What `gluck print` writes for a bundled name, or for the text of a ruleset."""

    def make(ruleset, suffix, *flags):
        file = tmp_path / f"out{suffix}"
        cli("print", write(ruleset.encode()) if ":" in ruleset else ruleset, "-o", file, *flags)
        return file.read_text(encoding="utf-8")

    return make


@pytest.fixture(scope="module")
def page():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("there is no Chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser.new_page(offline=True)
        browser.close()
