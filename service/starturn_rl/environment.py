"""A match as a PettingZoo AEC environment."""

import operator
import random
from collections.abc import Mapping
from typing import Any, SupportsIndex

from gymnasium import logger, spaces
from gymnasium.utils import EzPickle
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from starturn_domain import lab
from starturn_domain.kernel import AnyGame, Command, Result, Seat

from .encoder import PAGE_SIZE, Encoder, Observation, Sight, legal
from .rendering import as_text

RENDER_MODES = ("ansi", "human")


def env(game: str | AnyGame, seats: int | None = None, **settings: Any) -> AECEnv:
    """A `MatchEnv` in PettingZoo's usual wrappers: an illegal action ends the episode, and costs 1."""
    wrapped = wrappers.TerminateIllegalWrapper(MatchEnv(game, seats, **settings), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(wrapped))


class MatchEnv(AECEnv, EzPickle):  # type: ignore[misc]
    """One match for each episode, with the agent `seat_0` in seat 0. An illegal action raises a `ValueError`.

    `options` are the game's, and `pack` is a hash. `max_steps` truncates an episode. With `optional` false,
    no agent is offered an optional prompt.
    """

    def __init__(
        self,
        game: str | AnyGame,
        seats: int | None = None,
        *,
        options: Mapping[str, object] | None = None,
        pack: str | None = None,
        max_steps: int | None = None,
        optional: bool = True,
        page_size: int = PAGE_SIZE,
        render_mode: str | None = None,
    ) -> None:
        settings = {"options": options, "pack": pack, "max_steps": max_steps, "optional": optional}
        EzPickle.__init__(self, game, seats, **settings, page_size=page_size, render_mode=render_mode)
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"`render_mode` must be one of {RENDER_MODES} or None, not {render_mode!r}.")
        if max_steps is not None and max_steps < 1:
            raise ValueError(f"`max_steps` must be at least 1, not {max_steps}.")
        self.encoder = encoder = Encoder(game, seats, pack=pack, page_size=page_size)
        self.render_mode = render_mode
        self.metadata = {
            "name": encoder.game.id,
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self._seats = {f"seat_{seat}": seat for seat in range(encoder.seats)}
        self.possible_agents = list(self._seats)
        self.observation_spaces = {agent: encoder.observation_space() for agent in self._seats}
        self.action_spaces = {agent: encoder.action_space() for agent in self._seats}
        self._options, self._max_steps, self._offers_optional = dict(options or {}), max_steps, optional
        self._seeds = random.Random()
        self.simulation = self._start(0)
        """The real position, secrets included. It is for debugging and critics, not for a policy."""
        self._teams = tuple(encoder.game.team(self.simulation.setup, seat) for seat in self._seats.values())

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts the match that `lab.start` has for the seed. The seed also fixes later resets without one.

        PettingZoo's `options` are ignored. The game's are given to the constructor.
        """
        if seed is not None:
            seed = operator.index(seed)
            self._seeds.seed(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self._steps = 0
        self._enter(self._start(self._seeds.getrandbits(63) if seed is None else seed))
        self._report()

    def step(self, action: SupportsIndex | None) -> None:
        agent, encoder = self.agent_selection, self.encoder
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("The action None is only for an agent whose episode has ended.")
        seat, number = self._seats[agent], legal(action, self.action_mask(agent))
        self._steps += 1
        if number == encoder.next_page:
            self._page += 1
        elif number == encoder.wait:
            self._waiting.add(seat)
            self._select()
        else:
            self._enter(self.simulation.play(self._commands[self._page * encoder.page_size + number], seat))
        self._report()

    def observe(self, agent: str) -> Observation:
        seat, position, game = self._seats[agent], self.simulation, self.encoder.game
        ask, commands = position.asks.get(seat), self._commands_of(agent)
        sight = Sight(
            seat,
            self._teams,
            game.public_view(position),
            game.private_view(position, seat),
            ask.kind if ask else None,
            ask.optional if ask else False,
            commands,
        )
        return self.encoder._observe(sight, self._page if commands else 0)

    def action_mask(self, agent: str) -> Any:
        """The observation's `action_mask`, without the cost of the rest."""
        ask = self.simulation.asks.get(self._seats[agent])
        return self.encoder._mask(len(self._commands_of(agent)), bool(ask and ask.optional), self._page)

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn("To render, make the environment with render_mode='ansi' or 'human'.")
            return None
        text = as_text(self.simulation, self._seats[self.agent_selection], self._page, self.encoder)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo requires this beside `render`."""

    def _start(self, seed: int) -> lab.Simulation:
        encoder = self.encoder
        return lab.start(encoder.game, encoder.seats, seed=seed, options=self._options, pack=encoder.pack)

    def _enter(self, position: lab.Simulation) -> None:
        self.simulation = position
        self._waiting: set[Seat] = set()
        self._select()

    def _select(self) -> None:
        """Seats with an optional prompt go first, since an awaited seat's move may close their prompts."""
        position = self.simulation
        self._page = 0
        self._chooser: str | None = None
        self._commands: list[Command] = []
        if position.result is None:
            may_act = {seat for seat, ask in position.asks.items() if ask.optional and self._offers_optional}
            seat = min(may_act - self._waiting, default=position.to_move)
            self.agent_selection = self._chooser = self.possible_agents[seat]
            self._commands = position.moves(seat)

    def _report(self) -> None:
        """Only the last step has rewards, so none need clearing."""
        result, scores = self.simulation.result, self.simulation.scores
        self.infos: dict[str, dict[str, Any]] = {agent: {"scores": scores} for agent in self.agents}
        if result:
            is_cut_short = result.reason in self.encoder.game.house_endings
            (self.truncations if is_cut_short else self.terminations).update(dict.fromkeys(self.agents, True))
            for agent, seat in self._seats.items():
                self.rewards[agent] = _reward(result, seat)
                self.infos[agent]["result"] = result
            self._accumulate_rewards()
        elif self._steps == self._max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def _commands_of(self, agent: str) -> list[Command]:
        """The chooser keeps its menu after `max_steps`, so that a critic can value its last observation."""
        return self._commands if agent == self._chooser else []


def _reward(result: Result, seat: Seat) -> float:
    if len(result.winners) in (0, len(result.ranks)):
        return 0.0
    return 1.0 if seat in result.winners else -1.0
