"""Pictures and bundles on their way in. These routes alone take large requests."""

import asyncio
import hashlib
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from starlette.datastructures import FormData

from app.actions import pictures, submit
from app.model.album import LONGEST_TITLE, Kept
from app.model.faults import contained
from app.model.room import Room
from app.model.roster import Member
from app.pictures.bundles import Unpacker
from app.pictures.intake import take_in
from app.runtime.live import LiveRoom
from app.web.forms import received, the_file
from app.web.responses import to_room
from app.web.routes import enter, room_page
from app.web.site import Site, site_of
from rules.core import Dice, Form, Malformed, Prompt, Refusal, Reply, _
from rules.core.pictures import picture_name
from rules.core.play import play
from rules.core.words import as_seen

router = APIRouter(prefix="/r/{code}")


@router.post("/pictures")
async def add_picture(request: Request, code: str) -> Response:
    """A script that accepts JSON gets the picture's id."""
    site = site_of(request)

    async def add(live: LiveRoom, member: Member, data: FormData) -> Response:
        upload = the_file(data)
        picture, jpeg = await site.darkroom.in_turn(
            lambda: _taken_in(upload.file.read(), upload.filename or "", member)
        )
        kept = await _keep(site, live, member, picture, jpeg)
        if request.headers.get("accept") == "application/json":
            return JSONResponse({"picture": kept.id}, 201)
        return to_room(request, live.room.code)

    return await _receive(request, code, add)


@router.post("/bundle")
async def answer_with_bundle(request: Request, code: str) -> Response:
    async def answer(live: LiveRoom, member: Member, data: FormData) -> Response:
        fields = {name: [value] for name, value in data.items() if isinstance(value, str)}
        with TemporaryDirectory() as folder:
            await _Loading(site_of(request), live, member, fields, Path(folder)).load(the_file(data).file)
        return to_room(request, live.room.code)

    return await _receive(request, code, answer)


async def _receive(
    request: Request, code: str, handle: Callable[[LiveRoom, Member, FormData], Awaitable[Response]]
) -> Response:
    """Nothing is read from someone who may not upload."""
    live, guest, screen = await enter(request, code)
    try:
        member = pictures.uploader(live.room, guest.id)
        await site_of(request).check_disk()
        with site_of(request).limits.upload(request):
            async with received(request) as data:
                return await handle(live, member, data)
    except Refusal as refusal:
        return await room_page(request, live, screen, refusal=refusal)


def _taken_in(upload: bytes, filename: str, member: Member) -> tuple[Kept, bytes]:
    jpeg = take_in(upload)
    stem = PurePosixPath(filename.replace("\\", "/")).stem
    title = "".join(filter(str.isprintable, stem))[:LONGEST_TITLE]
    picture = Kept(
        id=picture_name(jpeg.width, jpeg.height, secrets.token_hex(12)),
        owner=member.number,
        title=title if as_seen(title) else f"{jpeg.width}×{jpeg.height}",
        size=len(jpeg.data),
        digest=_digest(jpeg.data),
    )
    return picture, jpeg.data


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


async def _keep(site: Site, live: LiveRoom, member: Member, picture: Kept, jpeg: bytes) -> Kept:
    await site.rooms.change(live, pictures.keeping(picture, jpeg), member.guest, {})
    return live.room.album.twin_of(picture) or picture


class _Loading:
    """One bundle. Nothing is kept until every picture has proved sound and the game has accepted the text.

    The pictures wait in `folder`, and are then committed one by one, so that no other room's move waits long.
    """

    def __init__(self, site: Site, live: LiveRoom, member: Member, fields: Form, folder: Path) -> None:
        self._site = site
        self._live = live
        self._member = member
        self._fields = fields
        self._folder = folder
        self._pictures: dict[str, Kept] = {}

    async def load(self, file: IO[bytes]) -> None:
        site = self._site
        self._prompt(self._live.room)
        bundle = await site.darkroom.in_turn(partial(Unpacker, file))
        for path in bundle.paths:
            self._pictures[path] = await site.darkroom.in_turn(partial(self._set_aside, bundle, path))
            pictures.check_space(self._live.room, self._member, list(self._pictures.values()))
        await self._live.errands.run(self._rehearse, self._live.room, bundle.text)
        for path, picture in self._pictures.items():
            if (waiting := self._folder / picture.id).exists():
                jpeg = await asyncio.to_thread(waiting.read_bytes)
                self._pictures[path] = await _keep(site, self._live, self._member, picture, jpeg)
        form = self._form(bundle.text)
        await site.rooms.change(self._live, submit.answer, self._member.guest, form)

    def _prompt(self, room: Room) -> Prompt:
        assert self._member.seat
        prompt = submit.prompt_for(room, self._member.seat, str(self._fields.get("token", [""])[0]))
        if not prompt.takes_bundle:
            raise Malformed(_("That question takes no such file."))
        return prompt

    def _set_aside(self, bundle: Unpacker, path: str) -> Kept:
        upload = bundle.picture(path)
        if saved_from_here := self._live.room.album.own_with(self._member.number, _digest(upload)):
            return saved_from_here
        try:
            picture, jpeg = _taken_in(upload, path, self._member)
        except Refusal as refusal:
            raise type(refusal)(_("{file}: {fault}", file=path[:80], fault=refusal.reason)) from None
        (self._folder / picture.id).write_bytes(jpeg)
        return picture

    def _form(self, text: str) -> Form:
        named = [f"{picture.id} {path}" for path, picture in self._pictures.items()]
        return {**self._fields, "file": [text, *named]}

    def _rehearse(self, room: Room, text: str) -> None:
        reply = Reply(self._prompt(room).key, self._form(text))
        assert room.head
        assert self._member.seat
        with contained(room):
            play(room.head.position, self._member.seat, reply, Dice())
