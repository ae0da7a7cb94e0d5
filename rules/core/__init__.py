"""What every game is built from."""

from rules.core import beats
from rules.core.base import Illegal, Malformed, Model, Refusal, Seat, Viewer
from rules.core.beats import Beat
from rules.core.decisions import AnySeat, Decision, EachSeat, OneSeat, Standing, answers, pending, previews
from rules.core.dice import Dice
from rules.core.fields import (
    XY,
    Bundle,
    Choice,
    Field,
    Flag,
    Form,
    Number,
    OneOf,
    Path,
    PictureField,
    Point,
    SomeOf,
    Text,
    Upload,
)
from rules.core.files import FileModel, Key, fold, read_file, write_file
from rules.core.frames import Frame, PackedState, SavedFrame, State
from rules.core.game import AnyGame, Chair, Channel, Download, Game, Level, Outcome, Secret, Setup, View
from rules.core.guide import FirstGame, Guide, Reason, Role, Term, Tip
from rules.core.lessons import Chapter, Lesson, Scripted, Task, move
from rules.core.luck import Odds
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
from rules.core.pictures import Fog, Gallery, Picture, Sight
from rules.core.prompts import Answer, Prompt, Reply, demanded
from rules.core.regions import BoardForm, Layout, Region, Setting, once_per_object
from rules.core.review import Past, Reviewer, TurningPoint
from rules.core.turn import Die, Event, ProseKey, Turn

__all__ = [
    "XY", "Answer", "AnyGame", "AnySeat", "Beat", "BoardForm", "Bundle", "Chair", "Channel", "Chapter",
    "Choice", "Decision", "Dice", "Die", "Download", "EachSeat", "Event", "Field", "FileModel", "FirstGame",
    "Flag", "Fog", "Form", "Frame", "Gallery", "Game", "Guide", "Illegal", "Key", "Layout", "Lesson", "Level",
    "Malformed", "Message", "Model", "Number", "Odds", "OneOf", "OneSeat", "Outcome", "PackedState", "Past",
    "Path", "Phrase", "Picture", "PictureField", "Point", "Prompt", "ProseKey", "Reason", "Refusal", "Region",
    "Reply", "Reviewer", "Role", "SavedFrame", "SavedText", "Scripted", "Seat", "Secret", "Setting", "Setup",
    "Sight", "SomeOf", "Standing", "State", "Task", "Term", "Text", "Tip", "Turn", "TurningPoint", "Upload",
    "View", "Viewer", "_", "answers", "beats", "capitalised", "demanded", "either", "fold", "joined",
    "listed", "move", "once_per_object", "pending", "player", "plural", "previews", "read_file", "sentences",
    "write_file",
]  # fmt: skip
