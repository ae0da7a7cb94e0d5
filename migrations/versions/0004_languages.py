"""The language of each device's alerts."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("subscription", sa.Column("language", sa.Text, nullable=False, server_default=""))
