"""What every game is built from."""

from rules.core.base import Illegal, Malformed, Model, Refusal, Seat, Viewer
from rules.core.dice import Dice
from rules.core.fields import XY, Choice, Field, Flag, Form, Number, OneOf, Path, Point, SomeOf, Text, Upload
from rules.core.files import FileModel, Key, fold, read_file, write_file
from rules.core.frames import Decision, Frame, PackedState, SavedFrame, State
from rules.core.game import AnyGame, Chair, Channel, Download, Game, Outcome, Setup, View
from rules.core.prompts import Answer, Prompt, Reply, demanded
from rules.core.turn import Die, Event, ProseKey, Turn

__all__ = [
    "XY", "Answer", "AnyGame", "Chair", "Channel", "Choice", "Decision", "Dice", "Die", "Download", "Event",
    "Field", "FileModel", "Flag", "Form", "Frame", "Game", "Illegal", "Key", "Malformed", "Model", "Number",
    "OneOf", "Outcome", "PackedState", "Path", "Point", "Prompt", "ProseKey", "Refusal", "Reply",
    "SavedFrame", "Seat", "Setup", "SomeOf", "State", "Text", "Turn", "Upload", "View", "Viewer", "demanded",
    "fold", "read_file", "write_file",
]  # fmt: skip
