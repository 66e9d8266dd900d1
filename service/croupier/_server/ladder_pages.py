"""Serves /ladders/ID, and /ladders/ID?bot=NAME with that bot's history."""

import asyncio
import time
from functools import lru_cache
from typing import Any

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response

from croupier._competitions.ladders.ladder import Ladder
from croupier._competitions.ladders.ratings import ANCHOR_RATING
from croupier._competitions.ladders.time_rule import time_rule
from croupier._competitions.pages.rendering import render
from croupier._competitions.registry import CompetitionRegistry
from croupier._hosting.refusal import Refusal
from croupier._server.http import App, Receive, Send

_HEADERS = {
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


def ladder_pages(registry: CompetitionRegistry) -> App:
    # One page is drawn at a time, and at most once a second, however many people look.
    drawing = asyncio.Lock()

    @lru_cache(maxsize=32)
    def drawn(ladder: Ladder, bot: str | None, _second: int) -> str:
        return render(
            "ladder",
            ladder=ladder.message,
            time_rule=time_rule(ladder.message.plan),
            anchor=ANCHOR_RATING,
            chosen=bot,
            history=[] if bot is None else ladder.history(bot),
        )

    async def serve(scope: Any, receive: Receive, send: Send) -> None:
        bot, second = Request(scope).query_params.get("bot"), int(time.monotonic())
        response: Response
        try:
            ladder = registry.find(Ladder, scope["path"].removeprefix("/ladders/").rstrip("/"))
            async with drawing:
                page = await asyncio.to_thread(drawn, ladder, bot, second)
            response = HTMLResponse(page, headers=_HEADERS)
        except Refusal as refusal:
            response = PlainTextResponse(f"{refusal}\n", 404, _HEADERS)
        await response(scope, receive, send)

    return serve
