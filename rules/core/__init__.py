"""What every game is built from."""

from rules.core import beats
from rules.core.base import Illegal, Malformed, Model, Refusal, Seat, Viewer
from rules.core.beats import Beat
from rules.core.decisions import AnySeat, Decision, EachSeat, OneSeat, Standing, answers, pending, previews
from rules.core.dice import Dice
from rules.core.fields import XY, Choice, Field, Flag, Form, Number, OneOf, Path, Point, SomeOf, Text, Upload
from rules.core.files import FileModel, Key, fold, read_file, write_file
from rules.core.frames import Frame, PackedState, SavedFrame, State
from rules.core.game import AnyGame, Chair, Channel, Download, Game, Outcome, Secret, Setup, View
from rules.core.messages import (
    Message,
    Phrase,
    SavedText,
    _,
    capitalised,
    either,
    joined,
    listed,
    player,
    plural,
    sentences,
)
from rules.core.prompts import Answer, Prompt, Reply, demanded
from rules.core.regions import BoardForm, Layout, Region, Setting, once_per_object
from rules.core.turn import Die, Event, ProseKey, Turn

__all__ = [
    "XY", "Answer", "AnyGame", "AnySeat", "Beat", "BoardForm", "Chair", "Channel", "Choice", "Decision",
    "Dice", "Die", "Download", "EachSeat", "Event", "Field", "FileModel", "Flag", "Form", "Frame", "Game",
    "Illegal", "Key", "Layout", "Malformed", "Message", "Model", "Number", "OneOf", "OneSeat", "Outcome",
    "PackedState", "Path", "Phrase", "Point", "Prompt", "ProseKey", "Refusal", "Region", "Reply",
    "SavedFrame", "SavedText", "Seat", "Secret", "Setting", "Setup", "SomeOf", "Standing", "State", "Text",
    "Turn", "Upload", "View", "Viewer", "_", "answers", "beats", "capitalised", "demanded", "either", "fold",
    "joined", "listed", "once_per_object", "pending", "player", "plural", "previews", "read_file",
    "sentences", "write_file",
]  # fmt: skip
