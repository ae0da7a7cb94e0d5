"""Run by Alembic. `app.storage.database.upgrade` supplies the connection."""

from alembic import context

from app.storage.tables import RoomRow

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=RoomRow.metadata,
    render_as_batch=True,
)
with context.begin_transaction():
    context.run_migrations()
