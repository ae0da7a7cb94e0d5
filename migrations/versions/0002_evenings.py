"""A room's earlier games and public waits, recovery links, and what alerts need."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _room() -> sa.Column[str]:
    return sa.Column("room", sa.Text, sa.ForeignKey("room.code", ondelete="CASCADE"), primary_key=True)


def _text(name: str, index: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False, index=index)


def upgrade() -> None:
    op.add_column("room", sa.Column("waits", sa.Text, nullable=False, server_default="{}"))
    op.add_column("room", sa.Column("has_webhook", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "earlier_game", _room(), sa.Column("number", sa.Integer, primary_key=True), _text("record")
    )
    op.create_table("recovery", sa.Column("guest", sa.Text, primary_key=True), _text("link", index=True))
    op.create_table("server_key", sa.Column("name", sa.Text, primary_key=True), _text("value"))
    op.create_table(
        "subscription",
        sa.Column("endpoint", sa.Text, primary_key=True),
        _text("guest", index=True),
        _text("public_key"),
        _text("secret"),
        _text("site"),
    )
    op.create_table(
        "alert",
        _room(),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("retry_at", sa.Double),
    )
