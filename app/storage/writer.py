"""Group commit: changes that arrive during one sync to disk share the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from app.model.draft import Draft
from app.storage.store import Store

GATHERING_SECONDS = 0.03
"""A busy server waits so long between syncs. Each costs about as much as a move, and rooms that are drawn
one after another find the processor's caches warm."""
BUSY_BATCH = 5


class Writer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: list[tuple[Draft, asyncio.Future[Exception | None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def commit(self, draft: Draft) -> None:
        """Returns once the change is on disk."""
        verdict: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((draft, verdict))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        if failure := await verdict:
            raise failure

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._thread.shutdown()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                failures = await loop.run_in_executor(self._thread, self._store.commit, [d for d, _ in batch])
            except Exception as error:
                failures = [error] * len(batch)
            for (_, verdict), failure in zip(batch, failures, strict=True):
                if not verdict.cancelled():
                    verdict.set_result(failure)
            if len(batch) >= BUSY_BATCH:
                await asyncio.sleep(GATHERING_SECONDS)
        self._flushing = None
