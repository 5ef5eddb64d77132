"""Tables that are open to strangers."""

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    op.add_column("tables", sa.Column("advert", sa.LargeBinary))
    op.add_column("tables", sa.Column("advert_until", sa.Float))
    known = sa.text("advert_until IS NOT NULL")
    op.create_index(
        "ix_tables_advert_until",
        "tables",
        ["advert_until"],
        sqlite_where=known,
        postgresql_where=known,
    )
