"""The service worker and its updates, as a page under test meets them."""

from playwright.sync_api import expect

from tools.driving import wait_until_ready

READY = "html[data-offline-ready]"


def wait_for_offline(tab):
    expect(tab[READY]).to_be_attached(timeout=60_000)


def restart(tab):
    tab.page.reload()
    wait_until_ready(tab.page)


def version(tab):
    return tab.page.title().startswith("New"), tab.page.evaluate("'isNew' in window")
