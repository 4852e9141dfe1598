"""What the page learns from the browser about where it runs, and asks of it."""

from typing import Any

from js import document, location, navigator, window
from pyodide.ffi import create_proxy

from autofire.browser import storage
from autofire.browser.app import App
from autofire.browser.dom import by_id, loader, matches, plain, root
from autofire.browser.screen import WIDE
from autofire.play.stakes import is_only_in_memory, would_lose
from autofire.play.start import link
from autofire.play.state import Host, Offline
from autofire.store.ids import new_id


def describe_host() -> Host:
    is_ipad = "Macintosh" in navigator.userAgent and navigator.maxTouchPoints > 1
    is_apple = is_ipad or any(name in navigator.userAgent for name in ("iPhone", "iPad"))
    is_installed = getattr(navigator, "standalone", False)
    is_file = not hasattr(loader, "offline")
    return Host(
        address=location.href.split("#")[0].split("?")[0],
        embedded=root.hasAttribute("data-embed"),
        wide=matches(WIDE),
        slim=root.hasAttribute("data-slim"),
        card=root.hasAttribute("data-card"),
        owner=root.getAttribute("data-owner") or "",
        tab="frame" if root.hasAttribute("data-embed") else loader.takeTab(new_id()),
        saving=storage.texts() is not None,
        is_kept=bool(loader.isKept),
        dismissed=storage.dismissed(),
        shares=hasattr(navigator, "share") and _is_allowed("web-share"),
        ios="" if is_file or not is_apple else "installed" if is_installed else "browser",
        offline="file" if is_file else "waiting",
    )


def _is_allowed(feature: str) -> bool:
    """Say whether a frame may use a feature. Only Chromium tells, and only of those it knows."""
    policy: Any = getattr(document, "featurePolicy", None)
    return not policy or feature not in policy.features() or bool(policy.allowsFeature(feature))


def keep_offline(app: App) -> None:
    """Start the offline copy, but not in a frame: five of them should not each fill a cache."""

    def changed(offline: Offline, update: bool) -> None:
        if (offline, update) != (app.state.host.offline, app.state.host.update):
            app.show(app.state.without_scroll().with_host(offline=offline, update=update))

    if not app.state.host.embedded and app.state.host.offline != "file":
        loader.offline.watch(create_proxy(changed))


def update(app: App) -> None:
    """Restart as the new version. A one-off attack that is not saved goes along in the address."""
    app.show(app.current.without_cue())  # the last chance to save
    state = app.state
    is_carried = is_only_in_memory(state) and not state.has_roster
    if would_lose(state):
        app.play("show files")
    elif is_carried and state.errors:
        app.play("mend")
    else:
        # A link that is still in the address has not been changed, and opens again.
        address = link(state) if is_carried else location.href
        if state.host.offline == "file":
            loader.history.setAddress(address)
            location.reload()
        else:
            loader.offline.update(address)


def copy(app: App, name: str) -> None:
    """Copy a field's text, or else select it. Say "Copied" only when the browser does."""

    def tell(say: str, refused: str = "") -> None:
        app.show(app.state.without_cue().with_cue(say=say, refused=refused))

    def refused(_: object = None) -> None:
        tell("Copying is blocked here. The text is selected: copy it yourself.", refused=name)
        if field := by_id(name):
            field.focus()
            field.select()

    clipboard = getattr(window.navigator, "clipboard", None)
    if not clipboard or not _is_allowed("clipboard-write"):
        refused()
    else:
        clipboard.writeText(by_id(name).value).then(lambda _: tell("Copied."), refused)


def share(app: App, name: str) -> None:
    """Offer a field's text to the share sheet. If that fails, short of being closed, copy it."""

    def refused(error: Any) -> None:
        if error.name != "AbortError":
            copy(app, name)

    navigator.share(plain({"text": by_id(name).value})).catch(refused)
