"""Rooms, with their packs, members, steps, feed and prose."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _room() -> sa.Column[str]:
    return sa.Column("room", sa.Text, sa.ForeignKey("room.code", ondelete="CASCADE"), primary_key=True)


def _required(column_type: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, column_type, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "room",
        sa.Column("code", sa.Text, primary_key=True),
        *_required(sa.BigInteger, "revision"),
        *_required(sa.Integer, "players", "match"),
        *_required(sa.Double, "created_at", "changed_at"),
        sa.Column("due_at", sa.Double),
        *_required(sa.Text, "game", "status", "awaiting", "options", "roster"),
    )
    op.create_table("pack", _room(), *_required(sa.Text, "text"))
    op.create_table(
        "membership",
        _room(),
        sa.Column("guest", sa.Text, primary_key=True, index=True),
        sa.Column("seat", sa.Text),
    )
    op.create_table(
        "step",
        _room(),
        sa.Column("seq", sa.Integer, primary_key=True),
        *_required(sa.Integer, "match", "version"),
        sa.Column("seat", sa.Text),
        *_required(sa.Text, "seen_by", "marks"),
        sa.Column("answer", sa.Text),
        *_required(sa.Text, "state"),
    )
    op.create_table(
        "entry",
        _room(),
        sa.Column("number", sa.Integer, primary_key=True),
        *_required(sa.Integer, "match", "seq"),
        sa.Column("audience", sa.Text),
        *_required(sa.Text, "body"),
    )
    op.create_table(
        "prose", _room(), sa.Column("key", sa.Text, primary_key=True), *_required(sa.Text, "text")
    )
