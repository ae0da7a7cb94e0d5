"""What htmx makes of a socket's messages, for tests without a browser."""

from tests.support.clients import parse


def apply_updates(page, message):
    for update in parse(message).select("[hx-swap-oob]"):
        swap = update.attrs.pop("hx-swap-oob")
        target = page.find(id=update["id"])
        assert target, f"the page has no #{update['id']}"
        if swap == "outerMorph":
            target.replace_with(update)
        elif swap == "delete":
            target.decompose()
        elif swap == "beforebegin":
            target.insert_before(*update.contents)
        elif swap == "afterend":
            target.insert_after(*update.contents)
        else:
            assert swap == "beforeend"
            target.extend(list(update.contents))
