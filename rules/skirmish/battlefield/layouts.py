"""Turning a pack's scenery and territories into shapes on the table."""

from collections.abc import Sequence

from rules.core import XY, Dice, Illegal, _
from rules.skirmish.battlefield.geometry import MM_PER_CM, Outline, cm, is_convex, turned
from rules.skirmish.battlefield.ground import Piece, shape_of
from rules.skirmish.content import Content, Layout, PieceKind, Zone
from rules.skirmish.names import is_stock

MOST_PIECES = 30
LANE = 50  # between walls, so that nobody can be walled in
RANDOM_TRIES = 80
MM_OF_TABLE_FOR_A_RANDOM_PIECE = 45


def piece_at(kind: PieceKind, at: XY, degrees: int) -> Piece:
    corners = (turned((x * MM_PER_CM, y * MM_PER_CM), degrees) for x, y in kind.outline)
    outline = tuple((at[0] + x, at[1] + y) for x, y in corners)
    if not is_convex(outline):
        raise Illegal(_("The {piece} is too thin to be turned that way.", piece=kind.name))
    return Piece(kind.name, kind.blocks, outline, is_stock(kind.name))


def shifted(piece: Piece, to: XY) -> Piece:
    dx, dy = to[0] - piece.centre[0], to[1] - piece.centre[1]
    return piece._replace(outline=tuple((x + dx, y + dy) for x, y in piece.outline))


def _with_twin(piece: Piece, size: int) -> list[Piece]:
    """A piece and its image through the centre of the table, unless it is its own."""
    twin = piece._replace(outline=tuple((size - x, size - y) for x, y in piece.outline))
    return [piece] if shape_of(piece.outline).holds((size // 2, size // 2)) else [piece, twin]


def with_pieces(scenery: Sequence[Piece], added: Sequence[Piece], size: int) -> tuple[Piece, ...]:
    """The scenery with more pieces, or the reason why one of them cannot stand there."""
    placed = list(scenery)
    for piece in added:
        if len(placed) >= MOST_PIECES:
            raise Illegal(_("The table holds at most {most} pieces.", most=MOST_PIECES))
        _check_on_table(piece, size)
        for other in placed:
            _check_apart(piece, other)
        placed.append(piece)
    return tuple(placed)


def _check_on_table(piece: Piece, size: int) -> None:
    margin = LANE * piece.blocks
    if all(margin <= n <= size - margin for corner in piece.outline for n in corner):
        return
    if margin:
        raise Illegal(
            _("The {piece} must stand {gap} cm from the table's edge.", piece=piece.title, gap=cm(LANE))
        )
    raise Illegal(_("The {piece} must stand wholly on the table.", piece=piece.title))


def _check_apart(piece: Piece, other: Piece) -> None:
    gap = LANE if piece.blocks and other.blocks else 0
    if not shape_of(piece.outline).is_near(shape_of(other.outline), gap):
        return
    if gap:
        too_close = _("The {piece} would be within {gap} cm of the {other}.")
        raise Illegal(too_close.fill(piece=piece.title, gap=cm(gap), other=other.title))
    raise Illegal(_("The {piece} would overlap the {other}.", piece=piece.title, other=other.title))


def lay_out(pack: Content, layout: Layout) -> tuple[Piece, ...]:
    size, pieces = layout.table * MM_PER_CM, []
    for one in layout.pieces:
        if one.piece not in pack.pieces:
            raise Illegal(_("There is no piece called {key}.", key=one.piece))
        piece = piece_at(pack.pieces[one.piece], (one.x * MM_PER_CM, one.y * MM_PER_CM), one.turn)
        pieces += _with_twin(piece, size) if layout.mirrored else [piece]
    return with_pieces((), pieces, size)


def layouts_for(pack: Content, size: int) -> dict[str, Layout]:
    return {key: layout for key, layout in pack.layouts.items() if layout.table * MM_PER_CM == size}


def scatter(pack: Content, size: int, dice: Dice) -> tuple[Piece, ...]:
    """Random scenery, the same from both sides."""
    scenery: tuple[Piece, ...] = ()
    for _try in range(RANDOM_TRIES):
        kind, at = dice.pick(list(pack.pieces.values())), (dice.roll(size), dice.roll(size))
        try:
            pair = _with_twin(piece_at(kind, at, 45 * dice.roll(4)), size)
            scenery = with_pieces(scenery, pair, size)
        except Illegal:
            continue
        if len(scenery) >= size // MM_OF_TABLE_FOR_A_RANDOM_PIECE:
            break
    return scenery


def zone_on(zone: Zone, size: int) -> tuple[Outline, ...]:
    return tuple(tuple((x * size // 100, y * size // 100) for x, y in area) for area in zone)
