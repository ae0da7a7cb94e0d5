"""What htmx makes of a socket's messages, for tests without a browser. The page is a `markup.tree`."""

from tests.support.markup import select, tree


def apply_updates(page, message):
    for update in select(tree(message), "[hx-swap-oob]"):
        swap = update.attrib.pop("hx-swap-oob")
        target = page.get_element_by_id(update.get("id"))
        parent = target.getparent()
        place = parent.index(target)
        if swap == "outerMorph":
            update.tail = target.tail
            parent.replace(target, update)
        elif swap == "delete":
            target.drop_tree()
        elif swap == "beforebegin":
            parent[place:place] = list(update)
        elif swap == "afterend":
            after, target.tail = target.tail, None
            update[-1].tail = after
            parent[place + 1 : place + 1] = list(update)
        else:
            assert swap == "beforeend"
            _append(target, list(update))


def _append(target, newcomers):
    if len(target) and newcomers:
        newcomers[-1].tail, target[-1].tail = target[-1].tail, None
    target.extend(newcomers)
