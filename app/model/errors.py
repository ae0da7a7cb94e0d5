"""Refusals that come from the room, not the rules, and the HTTP status of each."""

from rules.core import Refusal, _, sentences

DATABASE_DOWN = _("The server cannot reach its database. Nothing is lost; try again in a moment.")


class Forbidden(Refusal):
    """This guest may not do that."""


class Locked(Forbidden):
    """The host has shut the door, and may open it again."""


class NotFound(Refusal):
    """No such room, game or file."""


class Stale(Refusal):
    """The moment for that has passed."""


class TooLarge(Refusal):
    """The request is over a size limit."""


class TooFast(Refusal):
    """The request is over a rate limit."""


class GameFault(Refusal):
    """A bug in a game. The details go to the log only, since they may hold secrets."""

    def __init__(self) -> None:
        super().__init__(_("Something went wrong inside the game. Nothing has changed; try another move."))


class Unsaved(Refusal):
    """The database would not take the change."""

    def __init__(self, cause: str = "") -> None:
        refusal = _("The server could not save that, so it did not happen.")
        super().__init__(sentences(refusal, cause, _("Try again once that is mended.") if cause else ""))


class Unsure(Unsaved):
    """The database went silent as it was taking the change."""

    def __init__(self) -> None:
        doubt = _(
            "The server lost its database while saving that. Look whether it happened before you repeat it."
        )
        Refusal.__init__(self, doubt)


class Full(Refusal):
    """The rooms have used up the disk space that the operator allows them."""


class Unreadable(Refusal):
    """A stored room that does not open. `host` is the guest who may still delete it, if that can be told."""

    def __init__(self, reason: str, code: str, host: str) -> None:
        super().__init__(reason)
        self.code = code
        self.host = host


_STATUSES: dict[type[Refusal], int] = {
    Forbidden: 403,
    Locked: 403,
    NotFound: 404,
    Stale: 409,
    TooLarge: 413,
    TooFast: 429,
    GameFault: 500,
    Unreadable: 500,
    Unsaved: 503,
    Unsure: 503,
    Full: 507,
}


def status_of(refusal: Refusal) -> int:
    return _STATUSES.get(type(refusal), 422)
