"""The only exit for game data: one guest's regions, as HTML."""

from collections.abc import Collection
from functools import lru_cache

from markupsafe import Markup

from app.model.room import OpenPrompt, Room
from app.screen import album, coach, dock, stage, talk
from app.screen.company import Company, company_of
from app.screen.forms import NOTHING_ENTERED, Entered, Forms, Stock
from app.screen.gathering import Address
from app.screen.pages import Pages
from app.screen.status import status_line
from app.screen.updates import Update, morph, out_of_band, updates
from rules.core import Gallery, Region, Seat, Setting, View, Viewer


class Screen:
    """What one guest sees of one room. It remembers what it has sent, so as to send only changes.

    `tab` is the one that the page says it shows. The notes and the menu catch up when theirs is shown.
    """

    def __init__(self, pages: Pages, room: Room, guest: str, site: str, tv: bool = False) -> None:
        self.address = Address(room.code, f"{pages.root}/r/{room.code}", f"{site}/r/{room.code}", tv)
        self.painter = pages.painter(room.game)
        self.edition = room.roster.edition
        self.tab = ""
        self._guest = "" if tv else guest
        self._forms = Forms(room.game, self.address.here)
        self._company: Company | None = None
        self._company_basis: object = None
        self._notes_basis: object = None
        self._sent_basis: object = None
        self._sent: dict[str, Region] = {}
        self._sent_feed: tuple[Viewer, int, int] | None = None

    def viewer(self, room: Room) -> Viewer:
        return room.seat_of(self._guest)

    def page(
        self, room: Room, present: Collection[str], entered: Entered = NOTHING_ENTERED
    ) -> dict[str, Markup]:
        """Every region, by its id."""
        feed = talk.feed(room, self.viewer(room), self.address.here)
        regions = [*self._regions(room, present, entered), feed]
        return {region.id: self.painter.draw(region) for region in regions}

    def is_current(self, room: Room, present: Collection[str]) -> bool:
        """As it is for nearly every heartbeat."""
        return (room, present, self.tab) == self._sent_basis

    def changes(self, room: Room, present: Collection[str]) -> str:
        """What differs from all that has been sent: everything at first, and often nothing."""
        self._sent_basis = room, present, self.tab
        due: list[Update] = []
        for region in self._regions(room, present, NOTHING_ENTERED):
            due += updates(self._sent.get(region.id), region)
            self._sent[region.id] = region
        due += self._catch_feed_up(room)
        return "".join([out_of_band(update, self.painter) for update in due])

    def notice(self, reason: str) -> str:
        return out_of_band(morph(notice(reason)), self.painter)

    def _regions(self, room: Room, present: Collection[str], entered: Entered) -> list[Region]:
        company = self._keep_company(room, present, entered)
        view = room.head.position.view(company.seat) if room.head else None
        prompts = room.open_prompts(company.seat)
        top = [status_line(room, view, prompts, company.people), company.seats]
        if self.address.tv:
            return [*top, self._public_board(room, company) if view else company.lobby]
        middle = self._game(room, view, prompts, company, entered) if view else self._lobby(room, company)
        chat = talk.chat_box(room, view, self.address.here, company.people.you is not None, entered)
        menu = [] if self._hides("room") else [company.menu]
        return [*top, *middle, coach.coach(room, company.seat), chat, *menu]

    def _hides(self, pane: str) -> bool:
        return pane in self._sent and self.tab not in ("", pane)

    def _lobby(self, room: Room, company: Company) -> list[Region]:
        notes = [stage.NO_NOTES_YET] if room.game.notes_title else []
        return [company.lobby, *notes, dock.dock(company.door)]

    def _game(
        self, room: Room, view: View, prompts: list[OpenPrompt], company: Company, entered: Entered
    ) -> list[Region]:
        here = self.address.here
        prose = stage.Prose(room.prose)
        gallery = Gallery(here, room.album.ids)
        stock = Stock(prose, gallery, album.own_pictures(room, self._guest))
        forms = self._forms.of(prompts, view, stock, entered, taught=room.task.move.key if room.task else "")
        setting = Setting(company.names, here, False, prose, stage.board_forms(forms), gallery)
        if view.viewer:
            regions = [stage.board(room.game, view, setting, prompts)]
        else:
            regions = [self._public_board(room, company)]
        if room.game.notes_title:
            regions += self._notes(room, view, setting, prompts)
        asked = [
            *company.door,
            *dock.forecast(room, view, room.roster.of_guest(self._guest), here),
            *dock.sidelined(room, view),
            *dock.questions(forms),
            *dock.channels(room, view, here),
            *dock.takeback(room, view, here),
            *dock.review(room, here),
            *coach.ways_on(room, company.people.you),
        ]
        return [*regions, dock.dock(asked)]

    def _notes(self, room: Room, view: View, setting: Setting, prompts: list[OpenPrompt]) -> list[Region]:
        """The forms of hidden notes cannot wait, since a tap on the board may use them."""
        earlier, self._notes_basis = self._notes_basis, (view.viewer, room.match, setting.forms)
        if self._hides("notes") and earlier == self._notes_basis:
            return []
        if self._hides("notes") and room.finished and not prompts:
            return [stage.NOTES_PUT_AWAY]
        return [stage.notes(room.game, view, setting, prompts)]

    def _public_board(self, room: Room, company: Company) -> Region:
        return _watchers_board(room, company.people.names, self.address.here, self.address.tv)

    def _keep_company(self, room: Room, present: Collection[str], entered: Entered) -> Company:
        basis = (
            room.roster,
            room.album,
            present,
            room.progress,
            room.finished,
            room.players,
            room.options,
            entered,
        )
        if self._company is None or basis != self._company_basis:
            self._company = company_of(room, self._guest, present, self.address, entered)
        self._company_basis = basis
        return self._company

    def _catch_feed_up(self, room: Room) -> list[Update]:
        assert self._company
        viewer, sent = self._company.seat, self._sent_feed
        feed = room.feed(viewer)
        self._sent_feed = viewer, room.match, feed.length
        if sent == self._sent_feed:
            return []
        if sent and sent[:2] == (viewer, room.match) and 0 < feed.length - sent[2] <= len(feed.latest):
            new = feed.after(sent[2])
            if not any(line.retracts for _, line in new):
                return [Update("beforeend", "lines", talk.lines(new))]
        return [morph(talk.feed(room, viewer, self.address.here))]


def notice(reason: str) -> Region:
    return Region("notice", "/room/topline.notice", reason)


@lru_cache(maxsize=32)
def _watchers_board(room: Room, names: tuple[tuple[Seat, str], ...], here: str, tv: bool) -> Region:
    """A room may have a hundred watchers, and they all see the same."""
    assert room.head
    setting = Setting(dict(names), here, tv, stage.Prose(room.prose), {}, Gallery(here, room.album.ids))
    return stage.board(room.game, room.head.position.view(None), setting)
