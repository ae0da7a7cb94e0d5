"""Whether the database answers, told in good time even when it has gone silent."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from app.storage.store import Store

ANSWER_WITHIN_SECONDS = 3


class Health:
    """One question is under way at a time, in a thread of its own, since the others may all be stuck."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="health")
        self._question: asyncio.Future[bool] | None = None

    async def is_good(self) -> bool:
        if self._question is None or self._question.done():
            self._question = asyncio.get_running_loop().run_in_executor(self._thread, self._store.answers)
        answered, _waiting = await asyncio.wait([self._question], timeout=ANSWER_WITHIN_SECONDS)
        return any(question.result() for question in answered)
