"""Fixtures for real servers and a real browser. Each skips if its program is missing."""

import shutil

import pytest

from tests.servers import Installation, Postgres, Redis

_QUIET_BROWSER = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def installation(tmp_path, stand_in):
    installed = Installation(tmp_path / "home", TELEGRAM_API_URL=stand_in.url)
    yield installed
    installed.stop()


@pytest.fixture
def postgres():
    if Postgres.missing:
        pytest.skip(Postgres.missing)
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture
def redis(tmp_path):
    if Redis.missing:
        pytest.skip(Redis.missing)
    server = Redis(str(tmp_path))
    yield server
    server.kill()


@pytest.fixture(scope="module")
def browser(django_db_setup):
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    if program is None:
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    # Playwright runs an event loop on this thread, which Django would take for async code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright.chromium.launch(executable_path=program, args=_QUIET_BROWSER)


@pytest.fixture
def page(browser):
    """Fails its test on any script error, and on anything that the security policy blocks."""
    context = browser.new_context()
    tab, problems = context.new_page(), []
    tab.on("pageerror", lambda error: problems.append(str(error)))
    tab.on("console", lambda line: "Security Policy" in line.text and problems.append(line.text))
    yield tab
    context.close()
    assert problems == []


def pytest_addoption(parser):
    parser.addoption("--database-tests-only", action="store_true", help="for a second database")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--database-tests-only"):
        items[:] = [
            item
            for item in items
            if {"db", "transactional_db"} & set(item.fixturenames)
            or item.get_closest_marker("django_db")
        ]
