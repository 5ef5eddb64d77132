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


def test_those_who_ask_at_once_share_one_result_even_if_one_gives_up():
    async def run():
        workshop, jobs = ProcessPool(1), []

        async def job():
            jobs.append(len(jobs))
            await asyncio.sleep(0.01)
            return jobs[-1]

        first, *rest = [asyncio.create_task(workshop.once("story", job)) for _ in range(3)]
        await asyncio.sleep(0)
        first.cancel()
        assert await asyncio.gather(*rest) == [0, 0]
        assert await workshop.once("story", job) == 1

    asyncio.run(run())
