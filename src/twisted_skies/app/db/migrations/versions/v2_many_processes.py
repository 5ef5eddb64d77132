"""When each table is due and when it ended; who is awaited moves to the table's own row; visits."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", sa.Column("awaited", sa.Text, nullable=False, server_default=""))
    for name in ("due", "ended"):
        op.add_column("tables", sa.Column(name, sa.Float))
        known = sa.text(f"{name} IS NOT NULL")
        op.create_index(
            f"ix_tables_{name}", "tables", [name], sqlite_where=known, postgresql_where=known
        )
    # Only SQLite can hold games of the first schema.
    if op.get_bind().dialect.name == "sqlite":
        op.execute(
            "UPDATE tables SET awaited = coalesce((SELECT group_concat(owner, ' ') FROM players "
            "WHERE players.code = tables.code AND players.awaited), '')"
        )
        op.execute(
            """UPDATE tables SET ended = updated """
            """WHERE instr(CAST(summary AS TEXT), '"stage":"over"')"""
        )
    with op.batch_alter_table("players") as players:
        players.drop_column("awaited")
    op.create_table(
        "visits",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("server", sa.Integer, primary_key=True),
        sa.Column("owner", sa.String(64), primary_key=True),
    )
