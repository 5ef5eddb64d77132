import asyncio
import os

import pytest

from twisted_skies.server.process_pool import ProcessPool


def test_work_is_done_in_another_process_and_its_errors_come_back():
    async def run(workshop):
        assert await workshop.run(os.getpid) != os.getpid()
        with pytest.raises(ValueError, match="invalid literal"):
            await workshop.run(int, "many")

    workshop = ProcessPool(1)
    asyncio.run(run(workshop))
    workshop.close()
