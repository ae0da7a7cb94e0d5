"""A page whose time, and whose CSS animations, move only when told: for watching beats frame by frame."""

from tests.support.browser import Player

_RECEIPT = """async () => (await import("/static/js/connection.js")).receipt()"""
_ANIMATE = """(ms) => {
    for (const animation of document.getAnimations()) {
        const time = animation.playState === "paused" ? animation.currentTime + ms : ms / 2;
        animation.pause();
        if (time < animation.effect.getComputedTiming().endTime) animation.currentTime = time;
        else animation.finish();
    }
    return Boolean(document.querySelector("[data-local-playing]"));
}"""


class Film:
    def __init__(self, player: Player, client, path=""):
        self.player, self.page = player, player.page
        self.page.clock.install()
        player.become(client, path).wait_until_live()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)

    def receive(self):
        """Wait until the page has all that the server has done, with no time passing on it."""
        assert self.page.evaluate(_RECEIPT)

    def advance(self, ms):
        """Says whether beats are still playing."""
        self.page.clock.run_for(ms)
        return self.page.evaluate(_ANIMATE, ms)

    def play_out(self, ms=500):
        """Gives how long the beats took."""
        self.receive()
        taken = 0
        while self.page.locator("[data-local-playing]").count():
            self.page.clock.run_for(ms)
            taken += ms
        return taken

    def frames(self, ms, **screenshot):
        """A picture every so often, until the board has caught up."""
        self.receive()
        playing = True
        while playing:
            playing = self.advance(ms)
            yield self.page.screenshot(**screenshot)
