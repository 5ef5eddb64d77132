"""Ages in running time take the place of dates of expiry. Everything starts again at nought.

Push messages wait in the database.
"""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    running_time = op.create_table(
        "running_time",
        sa.Column("seconds", sa.Float, nullable=False),
        sa.Column("resumed", sa.Float, nullable=False),
        sa.Column("keep_days", sa.Float),
        sa.Column("date", sa.Float, nullable=False),
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    )
    op.bulk_insert(running_time, [{"seconds": 0, "resumed": 0, "date": 0, "id": 1}])

    # Nothing says which older tables were empty or which sets were uploaded, so all are kept.
    for table, flag, value in (
        ("tables", "disposable", sa.false()),
        ("card_sets", "uploaded", sa.true()),
    ):
        op.add_column(table, sa.Column(flag, sa.Boolean, nullable=False, server_default=value))
        op.alter_column(table, "expires", new_column_name="idle_since")
        op.execute(f"UPDATE {table} SET idle_since = 0")
    op.execute("UPDATE tables SET warned = NULL WHERE warned IS NOT NULL")
    logged = sa.text("logged IS NOT NULL")
    op.create_index(
        "ix_tables_logged", "tables", ["idle_since"], sqlite_where=logged, postgresql_where=logged
    )
    op.add_column("dailies", sa.Column("begun", sa.Float, nullable=False, server_default="0"))

    op.create_table(
        "last_visits",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("seen", sa.Float, nullable=False, index=True),
    )
    op.execute("INSERT INTO last_visits SELECT owner, 0 FROM devices")
    op.drop_table("devices")

    op.create_table(
        "waiting_pushes",
        sa.Column("subscription", sa.String(64), primary_key=True),
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("due", sa.Float, nullable=False, index=True),
        sa.Column("tries", sa.Integer, nullable=False),
    )
