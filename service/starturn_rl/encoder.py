"""Turns what one seat sees into an observation, in an environment or from a served document."""

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from msgspec import inspect
from numpy.typing import NDArray

from starturn_domain import lab
from starturn_domain.kernel import AnyGame, Command, Game, Reason, Refusal, Seat, TableDrivenGame
from starturn_domain.lab.installed import game_of, known_edition
from starturn_domain.lab.reading import read_document

from .layout import NUMBER, Layout, joined, one_of
from .options import OptionEncoder
from .shapes import Deriver, lengths_in
from .words import word_layout

Observation: TypeAlias = dict[str, NDArray[Any]]
"""The arrays `observation`, `options` and `action_mask`."""
Choose: TypeAlias = Callable[[Mapping[str, Any], Mapping[str, Any]], Any]

PAGE_SIZE = 128


class Sight(NamedTuple):
    """All that an observation is built from. `commands` is empty unless the seat is to choose."""

    seat: Seat
    teams: tuple[int | None, ...]
    public: Any
    private: Any
    kind: str | None
    optional: bool
    commands: Sequence[Command]


class Encoder:
    """The observations and actions of a game at one seat count, with one pack, under any of its options.

    Action `n` below `page_size` plays the option in row `n`. The other two are `next_page` and `wait`.
    """

    def __init__(
        self,
        game: str | AnyGame,
        seats: int | None = None,
        *,
        pack: str | None = None,
        page_size: int = PAGE_SIZE,
    ) -> None:
        if page_size < 1:
            raise ValueError(f"`page_size` must be at least 1, not {page_size}.")
        self.game = game_of(game)
        self.seats = self.game.seats.min if seats is None else seats
        edition = known_edition(self.game, pack)
        self.pack = edition.pack
        self.page_size = page_size
        self.next_page, self.wait = page_size, page_size + 1
        lengths = _lengths_at_start(self.game, self.seats, pack)
        word = word_layout(edition.content, self.seats)
        longest = {path: max(found) for path, found in lengths.items()}
        deriver = Deriver(self.seats, word, longest, _per_seat(self.game, self.seats, lengths))
        self._situation = _situation_layout(self.game, self.seats, word)
        self._public, self._private = _view_layouts(self.game, deriver)
        self._options = OptionEncoder(self.game.shapes, self.seats, word)
        self.columns = (
            *self._situation.names,
            *self._public.under("public"),
            *self._private.under("private"),
        )
        """The name of each number in `observation`."""
        self.option_columns = self._options.names
        """The name of each column of `options`."""

    def observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(-np.inf, np.inf, (len(self.columns),), np.float32),
            options=spaces.Box(-np.inf, np.inf, (self.page_size, len(self.option_columns)), np.float32),
            action_mask=spaces.Box(0, 1, (self.wait + 1,), np.int8),
        )

    def action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(self.wait + 1)

    def encode(self, document: Mapping[str, Any], page: int = 0) -> Observation:
        """The observation of a seat's match document, exactly as the environment would give it."""
        return self._observe(self._read(document), page)

    def bot(self, policy: Callable[[Observation], SupportsIndex]) -> Choose:
        """A `choose(prompt, document)` function that plays the actions which `policy(observation)` gives."""

        def choose(prompt: Mapping[str, Any], document: Mapping[str, Any]) -> Any:
            sight, page = self._read({**document, "prompt": prompt}), 0
            while True:
                action = legal(
                    policy(self._observe(sight, page)), self._mask(len(sight.commands), sight.optional, page)
                )
                if action != self.next_page:
                    return None if action == self.wait else prompt["options"][page * self.page_size + action]
                page += 1

        return choose

    def _observe(self, sight: Sight, page: int) -> Observation:
        options = np.zeros((self.page_size, len(self.option_columns)), np.float32)
        shown = sight.commands[page * self.page_size : (page + 1) * self.page_size]
        self._options.write(options, shown, sight.public, sight.seat)
        seat, teams, private = sight.seat, sight.teams, sight.private
        allies = [team is not None and team == teams[seat] for team in teams[seat + 1 :] + teams[:seat]]
        parts = [
            self._situation.encode(
                (seat, *allies, sight.kind, sight.optional, len(sight.commands), page), seat
            ),
            self._public.encode(sight.public, seat),
            self._private.zeros() if private is None else self._private.encode(private, seat),
        ]
        return {
            "observation": np.concatenate(parts),
            "options": options,
            "action_mask": self._mask(len(sight.commands), sight.optional, page),
        }

    def _mask(self, listed: int, optional: bool, page: int) -> NDArray[np.int8]:
        mask, left = np.zeros(self.wait + 1, np.int8), max(listed - page * self.page_size, 0)
        mask[: min(left, self.page_size)] = 1
        mask[self.next_page] = left > self.page_size
        mask[self.wait] = optional or not listed
        return mask

    def _read(self, document: Mapping[str, Any]) -> Sight:
        found = document.get("game"), len(document.get("seats", ())), document.get("pack")
        expected = self.game.id, self.seats, self.pack
        for field, own, other in zip(("game", "seats", "pack"), expected, found, strict=True):
            if own != other:
                detail = f"This encoder is for {field} {own}, but the document has {other}."
                raise Refusal(Reason.UNSUPPORTED_SETTING, detail, field=field)
        typed = read_document(self.game, document)
        seat, prompt = typed.seat, typed.prompt
        if seat is None:
            raise Refusal(Reason.NOT_SEATED, "An observation needs a seat's document, not a spectator's.")
        return Sight(
            seat,
            tuple(occupant.team for occupant in typed.seats),
            typed.view.public,
            typed.view.private[seat],
            prompt.kind if prompt else None,
            prompt.optional if prompt else False,
            [option.command for option in prompt.options] if prompt else (),
        )


def legal(action: SupportsIndex, mask: NDArray[np.int8]) -> int:
    number = operator.index(action)
    if not (0 <= number < len(mask) and mask[number]):
        raise ValueError(f"Action {number} is not legal now. Choose one whose `action_mask` is 1.")
    return number


def _situation_layout(game: AnyGame, seats: int, word: Layout) -> Layout:
    """Takes the seat, its allies and its prompt, in the order of the parts."""
    parts = [
        ("seat", one_of(range(seats))),
        *((f"ally[+{offset}]", NUMBER) for offset in range(1, seats)),
        ("prompt.kind", one_of(list(game.questions)) if isinstance(game, TableDrivenGame) else word),
        *((f"prompt.{name}", NUMBER) for name in ("optional", "options", "page")),
    ]
    return joined(parts, lambda values, observer: values)


def _view_layouts(game: AnyGame, deriver: Deriver) -> tuple[Layout, Layout]:
    has_secrets = type(game).private_view is not Game.private_view
    public = deriver.layout(inspect.type_info(game.shapes.public_view), "public")
    private = deriver.layout(inspect.type_info(game.shapes.private_view if has_secrets else None), "private")
    return public, private


def _lengths_at_start(game: AnyGame, seats: int, pack: str | None) -> dict[str, set[int]]:
    start = lab.start(game, seats, pack=pack)
    lengths: dict[str, set[int]] = {}
    for name, view in (("public", game.public_view(start)), ("private", game.private_view(start, 0))):
        for path, length in lengths_in(view, name):
            lengths.setdefault(path, set()).add(length)
    return lengths


def _per_seat(game: AnyGame, seats: int, lengths: dict[str, set[int]]) -> frozenset[str]:
    """The lists that start with an item for each seat, however many seats there are."""
    samples = {count: _lengths_at_start(game, count, None) for count in (game.seats.min, game.seats.max)}
    samples[seats] = lengths
    return frozenset(path for path in lengths if all(each.get(path) == {n} for n, each in samples.items()))
