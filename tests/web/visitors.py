"""Someone at a browser, who knows the pages and no rules."""

import itertools
import json
import re
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from playwright.async_api import expect

from tests.support.waiting import PATIENCE

# A document of the site that runs no script.
BLANK = "/static/icon.svg"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
NAMES = ("Ada", "Grace", "Edsger")
SEATS = {"beyond-nebula": 2, "space-base": 2, "terra-prime": 2, "terra-proxima": 3}

# A point where a real pointer would land on a target that glows.
_SPOT = """() => {
  for (const element of document.querySelectorAll(".offered")) {
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    for (const part of [0.5, 0.3, 0.7]) {
      const spot = [x + width * part, y + height * part];
      if (document.elementFromPoint(...spot)?.closest(".offered") === element) return spot;
    }
  }
}"""


class Visitor:
    def __init__(self, page, site):
        self.page, self.site, self.errors = page, site, []
        page.set_default_timeout(1000 * PATIENCE)
        # A breach of the Content-Security-Policy is a console error too.
        page.on("console", self._note)
        page.on("pageerror", lambda error: self.errors.append(error.stack))

    @classmethod
    @asynccontextmanager
    async def at(cls, browser, site, player, **device):
        async with await browser.new_context(**device) as context:
            visitor = cls(await context.new_page(), site)
            await visitor.become(player)
            yield visitor

    def _note(self, message):
        # The browser looks for an icon for the blank document, which can name none.
        # Tally has no board, which a page finds out by asking for it.
        if message.type == "error" and not re.search("/favicon.ico$|/games/tally/", message.location["url"]):
            self.errors.append(f"{message.text} {message.location['url']}")

    def forgive(self, *parts):
        """Drops the console errors that the test expects."""
        self.errors[:] = [error for error in self.errors if not any(part in error for part in parts)]

    async def become(self, player):
        if not self.page.url.endswith(BLANK):
            await self.go(BLANK)
        account = player and {"id": player.player, "name": "", "token": player.token}
        store = "account => { localStorage.clear(); localStorage['starturn.account'] = account }"
        await self.page.evaluate(store, json.dumps(account))
        self.errors.clear()

    @property
    def path(self):
        return urlsplit(self.page.url).path

    async def go(self, path):
        await self.page.goto(f"http://{self.site.address}{path}")

    def find(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    async def press(self, *names):
        for name in names:
            await self.button(name).last.click()

    async def open_form(self, game):
        """Opens the new-match form from the home page."""
        await self.page.get_by_role("button", name=re.compile(f"^Play {game}")).click()

    async def sees(self, selector, text):
        await expect(self.find(selector).first).to_contain_text(text)

    async def sees_move(self, seq):
        await self.sees(".replay-position", f"Move {seq} of")

    async def give_name(self, name):
        await self.press("I am new here")
        await self.page.get_by_label("Your name").fill(name)
        await self.press("Continue")

    async def type_code(self, code):
        await self.page.get_by_label("Link code, recovery code or token").fill(code)

    async def point_at_target(self):
        return await self.page.evaluate(_SPOT)

    async def move(self):
        """Answers the prompt, on the table if it can, and says whether it did so."""
        await expect(self.find(".prompt-box")).to_be_visible()
        before = await self.find(".replay-position").text_content()
        if spot := await self.point_at_target():
            await self.page.mouse.click(*spot)
        if not await self.find(".confirm-bar.ready").count():
            await self._first_choice()
        await self.confirm()
        await expect(self.find(".replay-position")).not_to_have_text(before)
        await expect(self.find(".match-page[aria-busy]")).to_have_count(0)
        return bool(spot)

    async def confirm(self):
        """Plays the move that is selected."""
        await self.find(".confirm-bar.ready .confirm-move").click()

    async def add_to(self, side, *things):
        """Adds one of each thing to a side of the open trade form."""
        for thing in things:
            await self.page.get_by_label(f"{side}: add one").select_option(thing)

    async def _first_choice(self):
        if not await self.find(".choice").count():
            await self.find(".choice-group summary").first.click()
        await self.find(".choice").first.click()


async def against_bots(site, game, name="Ada", **settings):
    """A player, and their match."""
    player = await site.sign_up(name)
    bots = ["standard"] * (SEATS[game] - 1)
    return player, await player.match(game, SEATS[game], people=[player], bots=bots, **settings)


async def between_people(site, game, names=NAMES[:2], **settings):
    people = [await site.sign_up(name) for name in names]
    return people, await people[0].match(game, len(people), people=people, **settings)


def has_targets(prompt):
    return any(option["targets"] for option in prompt["options"])


async def advance(people, path, until):
    """Plays the awaited seats' defaults until one has a prompt that fits, and gives that seat's player."""
    while True:
        player = people[(await people[0].get(path))["awaiting"][0]]
        prompt = (await player.get(path))["prompt"]
        if until(prompt):
            return player
        await player.post(f"{path}/commands", {"command": prompt["options"][prompt["default"]]["command"]})


async def play_defaults(people, path, count):
    played = itertools.count()
    await advance(people, path, lambda prompt: next(played) == count)
