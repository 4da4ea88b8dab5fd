"""Jobs in other processes, which are ended when time is up or when nobody waits for the reply any more."""

from collections.abc import Callable
from typing import Any

import anyio
from anyio import to_process
from starlette.requests import Request

from solver.errors import ProblemError
from solver.web import asks, jobs

_AT_A_TIME = 4


class Workers:
    def __init__(self) -> None:
        self._limiter = anyio.CapacityLimiter(_AT_A_TIME)

    async def warm_up(self, language: str) -> None:
        await to_process.run_sync(jobs.warm_up, language, limiter=self._limiter)

    async def reply(
        self, request: Request, seconds: float, job: Callable[..., asks.Reply], ask: asks.Ask, *more: Any
    ) -> asks.Reply:
        async def until_the_page_leaves() -> None:
            while (await request.receive())["type"] != "http.disconnect":
                pass
            group.cancel_scope.cancel()

        reply = None
        with anyio.move_on_after(seconds):
            async with anyio.create_task_group() as group:
                group.start_soon(until_the_page_leaves)
                reply = await to_process.run_sync(
                    jobs.replying, job, ask, *more, cancellable=True, limiter=self._limiter
                )
                group.cancel_scope.cancel()
        if reply is None:
            raise ProblemError(
                f"this was stopped after {seconds:g} seconds",
                "Make the problem smaller, or download its file and use the command.",
            )
        return reply
