"""Everything that a game is written against."""

from .bots import Bot, Chance, random_bot
from .dice import Dice, Draws
from .document import MatchDocument, Occupant, Result, Status, View
from .game import AnyGame, Game, SeatRange, Shapes, Terms
from .pack import Chapter, Flaw, Notation, Pack
from .prompt import Ask, Form, Menu, Option, Prompt, form
from .refusal import Reason, Refusal, breach, require
from .table import Position, Table
from .values import Command, Event, Seat, SeatNumber, Serial, Value

__all__ = [
    "AnyGame",
    "Ask",
    "Bot",
    "Chance",
    "Chapter",
    "Command",
    "Dice",
    "Draws",
    "Event",
    "Flaw",
    "Form",
    "Game",
    "MatchDocument",
    "Menu",
    "Notation",
    "Occupant",
    "Option",
    "Pack",
    "Position",
    "Prompt",
    "Reason",
    "Refusal",
    "Result",
    "Seat",
    "SeatNumber",
    "SeatRange",
    "Serial",
    "Shapes",
    "Status",
    "Table",
    "Terms",
    "Value",
    "View",
    "breach",
    "form",
    "random_bot",
    "require",
]
