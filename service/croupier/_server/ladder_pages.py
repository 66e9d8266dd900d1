"""Serves /ladders/ID, and /ladders/ID?bot=NAME with that bot's history."""

import asyncio
import time
from functools import lru_cache

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response

from croupier._competitions.ladders.ladder import Ladder
from croupier._competitions.ladders.ratings import ANCHOR_RATING
from croupier._competitions.ladders.time_rule import time_rule
from croupier._competitions.pages.rendering import render
from croupier._competitions.registry import CompetitionRegistry
from croupier._hosting.refusal import Reason, Refusal
from croupier._server.http import PageHandler

_HEADERS = {
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


def ladder_pages(registry: CompetitionRegistry, is_loaded: asyncio.Event) -> PageHandler:
    # However many people look, one page is rendered at a time, and each at most once a second.
    rendering = asyncio.Lock()

    @lru_cache(maxsize=32)
    def rendered(ladder: Ladder, bot: str | None, _second: int) -> str:
        return render(
            "ladder",
            ladder=ladder.message,
            time_rule=time_rule(ladder.message.plan),
            anchor=ANCHOR_RATING,
            chosen=bot,
            history=[] if bot is None else ladder.history(bot).ratings,
        )

    async def page(request: Request) -> Response:
        bot, second = request.query_params.get("bot"), int(time.monotonic())
        await is_loaded.wait()
        try:
            ladder = registry.find(Ladder, request.path_params["id"].rstrip("/"))
            async with rendering:
                html = await asyncio.to_thread(rendered, ladder, bot, second)
        except Refusal as refusal:
            status = 503 if refusal.reason is Reason.STORE_UNAVAILABLE else 404
            return PlainTextResponse(f"{refusal}\n", status, _HEADERS)
        return HTMLResponse(html, headers=_HEADERS)

    return page
