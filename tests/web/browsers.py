"""Starts the system's Chromium or Firefox under Playwright."""

import pytest

from tests.support.provision import find

BROWSERS = ("chromium", "firefox")
WITH_FIREFOX_IF_LONG = pytest.mark.parametrize(
    "browser", ["chromium", pytest.param("firefox", marks=pytest.mark.long)]
)

_UNUSED_CHROMIUM_FEATURES = (
    # The address bar's suggestions are two hidden pages, which every window would load.
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    # Chromium reads only the last --disable-features, so Playwright's own must be named again.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "BlockOriginHeaderModificationOnRedirect",
    "DestroyProfileOnBrowserClose",
    "DialMediaRouteProvider",
    "GlobalMediaControls",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "ThirdPartyStoragePartitioning",
    "Translate",
)
# Playwright's profile already turns off updates, health reports and Safe Browsing.
_FIREFOX_PREFERENCES = {
    # The tests' servers have numeric addresses, so whatever else Firefox tries to reach fails here.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "browser.region.network.url": "",
    "browser.region.update.enabled": False,
    "dom.push.connection.enabled": False,
    "extensions.blocklist.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    # Spare processes and pages cost CPU, and the tests never use them.
    "browser.newtab.preload": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


async def launch(playwright, name, *chromium_flags):
    if name == "chromium":
        flags = [
            "--disable-gpu",
            f"--disable-features={','.join(_UNUSED_CHROMIUM_FEATURES)}",
            *chromium_flags,
        ]
        return await playwright.chromium.launch(executable_path=find("chromium"), args=flags)
    # This channel drives an ordinary Firefox through WebDriver BiDi. The default needs a patched one.
    return await playwright.firefox.launch(
        channel="moz-firefox", executable_path=find("firefox-esr"), firefox_user_prefs=_FIREFOX_PREFERENCES
    )
