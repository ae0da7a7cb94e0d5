"""Serving a picture, to those who may see it and only as much as they may."""

from typing import cast, get_args

from fastapi import APIRouter, Request, Response

from app.actions.pictures import NO_SUCH_PICTURE
from app.model.errors import NotFound
from app.model.faults import contained
from app.model.room import Room
from app.web.replay import moment_asked_for
from app.web.routes import Visitor, enter
from app.web.site import site_of
from rules.core import Malformed, Picture, Sight, Viewer, _, either
from rules.core.pictures import Size
from rules.core.play import Position

# An address fixes its bytes. They differ by viewer, so no shared cache may keep them.
_KEPT_BY_THE_BROWSER = {"cache-control": "private, max-age=86400, immutable", "vary": "cookie"}  # as written

router = APIRouter(prefix="/r/{code}")


@router.get("/pictures/{picture}")
async def show_picture(request: Request, code: str, picture: str) -> Response:
    """A page that is a step behind asks for fog that has since changed, and gets the fog as it is now."""
    visitor = await enter(request, code)
    room = visitor.live.room
    size = _size_asked_for(request)
    cut = request.query_params.get("fog", "")
    sights = await _sights(request, visitor, picture)
    exact = next((sight for sight in sights if sight.cut == cut), None)
    if not (exact or (cut and sights)) or picture not in room.album.ids:
        raise NotFound(NO_SUCH_PICTURE)
    data = await site_of(request).darkroom.print(room, exact or sights[0], size)
    return Response(data, media_type="image/jpeg", headers=_KEPT_BY_THE_BROWSER if exact else {})


def _size_asked_for(request: Request) -> Size:
    size = request.query_params.get("size", "whole")
    if size not in get_args(Size):
        raise Malformed(_("A picture's size is {sizes}.", sizes=either(get_args(Size))))
    return cast(Size, size)


async def _sights(request: Request, visitor: Visitor, picture: Picture) -> list[Sight]:
    """The watcher's count too, since a TV may have been opened with a player's cookie."""
    room = visitor.live.room
    member = room.roster.of_guest(visitor.guest.id)
    own = [Sight(one.id) for one in room.album.owned_by(member.number)] if member else []
    if "step" in request.query_params:
        moment = await moment_asked_for(request, visitor)
        position = await visitor.live.errands.run(
            site_of(request).rooms.store.earlier, moment.room, moment.seq
        )
        shown = _shown(moment.room, position, [moment.viewer])
    else:
        shown = _shown(room, room.head.position, [None, visitor.screen.viewer(room)]) if room.head else []
    return [sight for sight in (*shown, *own) if sight.picture == picture]


def _shown(room: Room, position: Position, viewers: list[Viewer]) -> list[Sight]:
    with contained(room):
        return [sight for viewer in viewers for sight in room.game.pictures(position.view(viewer))]
