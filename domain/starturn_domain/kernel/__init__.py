"""Everything that a game is written against. docs/adding-a-game.md builds a whole one.

The names in `__all__` are public, as are those in the `__all__` of `hexes` and `paths`.
"""

from . import hexes, paths
from .bots import Bot, Chance, random_bot, shuffled
from .chances import ChanceModel, Prospects
from .dice import Dice, Draws
from .document import MatchDocument, Occupant, Result, Status, View
from .game import AnyGame, ConditionalOrder, Game, SeatRange, Shapes, Terms
from .handicap import handicapped
from .moves import Move, Question
from .pack import Chapter, Flaw, Notation, Pack
from .prompt import Amounts, Ask, Form, Menu, Missing, Option, Prompt, amounts, form
from .refusal import Reason, Refusal, breach, require
from .search import Knowledge, SearchingBot
from .sequences import ranked, repeats, with_item
from .simulation import Simulation
from .table import Position, Table
from .table_driven import Reducer, TableDrivenGame
from .values import Command, Event, Seat, SeatNumber, Serial, Value
from .words import counted, listed

__all__ = [
    "Amounts",
    "AnyGame",
    "Ask",
    "Bot",
    "Chance",
    "ChanceModel",
    "Chapter",
    "Command",
    "ConditionalOrder",
    "Dice",
    "Draws",
    "Event",
    "Flaw",
    "Form",
    "Game",
    "Knowledge",
    "MatchDocument",
    "Menu",
    "Missing",
    "Move",
    "Notation",
    "Occupant",
    "Option",
    "Pack",
    "Position",
    "Prompt",
    "Prospects",
    "Question",
    "Reason",
    "Reducer",
    "Refusal",
    "Result",
    "SearchingBot",
    "Seat",
    "SeatNumber",
    "SeatRange",
    "Serial",
    "Shapes",
    "Simulation",
    "Status",
    "Table",
    "TableDrivenGame",
    "Terms",
    "Value",
    "View",
    "amounts",
    "breach",
    "counted",
    "form",
    "handicapped",
    "hexes",
    "listed",
    "paths",
    "random_bot",
    "ranked",
    "repeats",
    "require",
    "shuffled",
    "with_item",
]
