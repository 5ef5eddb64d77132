import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock

from twisted_skies.app.api.finished_games import FinishedGames


def test_those_who_ask_for_a_story_at_once_share_one_job_even_if_one_gives_up():
    async def run():
        games, game, jobs = FinishedGames(None, None, None), SimpleNamespace(code="ABCD"), []
        games.with_its_log = AsyncMock()

        async def job(*_):
            jobs.append(len(jobs))
            await asyncio.sleep(0.01)
            return jobs[-1]

        worker = SimpleNamespace(run=job)
        first, *rest = [asyncio.create_task(games.story(game, worker)) for _ in range(3)]
        await asyncio.sleep(0)
        first.cancel()
        assert await asyncio.gather(*rest) == [0, 0]
        assert await games.story(game, worker) == 1

    asyncio.run(run())
