"""The bots on a running ladder: their tokens, and which version of each is playing."""

import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from unicodedata import normalize

from croupier._competitions.archive import EntrantArchive
from croupier._competitions.conditions import require
from croupier._competitions.entrants.queue import BotQueue
from croupier._competitions.hosted import HostingContext
from croupier._competitions.ladders.file import (
    ANCHOR_NAME,
    MOST_VERSIONS_PER_DAY,
    SUBMITTED,
    CodeKind,
    LadderBot,
    LadderFile,
)
from croupier._competitions.ladders.games import LadderGames
from croupier._competitions.ladders.play import GamesInPlay
from croupier._competitions.ladders.submissions import Submissions
from croupier._competitions.roster import Entrant, EntrantKind, check_name
from croupier._core import bot_version, token_hash
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.errors import InvalidSetup
from croupier.v1.bot_service_pb2 import Hello

MOST_BOTS = 500


class LadderRoster:
    """Adds and removes a ladder's bots. Callers hold the ladder's lock, which `changing` takes."""

    def __init__(
        self,
        file: LadderFile,
        games: LadderGames,
        submissions: Submissions,
        play: GamesInPlay,
        context: HostingContext,
        changing: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self.bots: dict[str, LadderBot] = {}
        self._file, self._games, self._submissions = file, games, submissions
        self._play, self._context, self._changing = play, context, changing

    def load(self) -> None:
        # The anchor is enrolled first, which makes it version 1 of a new ladder.
        if not self._file.roster():
            self._file.put_bots([LadderBot(ANCHOR_NAME, ANCHOR_NAME, "")])
        for bot in sorted(self._file.roster(), key=lambda bot: bot.name != ANCHOR_NAME):
            self._enrol(bot)

    def close(self) -> None:
        for bot in self.bots.values():
            self._revoke(bot)

    def find(self, name: str) -> LadderBot:
        if bot := self.bots.get(name):
            return bot
        raise Refusal(Reason.PLAYER_NOT_FOUND, f"the ladder has no bot {name[:64]!r}")

    def add(
        self, entrants: list[Entrant], replace: bool, token_source: str, invitation: str | None
    ) -> dict[str, str]:
        """Adds or replaces bots, and returns their authors' tokens by name. With an `invitation`,
        the caller is an author and not the owner."""
        names = [entrant.name for entrant in entrants]
        for name in names:
            check_name(name)
            require(bool(name), "a bot on a ladder needs a name")
            require(names.count(name) == 1, f"{name} is named twice")
            require(name != ANCHOR_NAME, "the anchor is on every ladder, and cannot be replaced")
        authors = (each.name for each in entrants if each.kind is EntrantKind.REMOTE)
        tokens = {name: token_hash(f"{token_source}:{name}")[:40] for name in authors}
        kind = SUBMITTED if self._file.plan.submissions else "remote"
        bots = [
            LadderBot(name, kind, token_hash(tokens[name]))
            if name in tokens
            else LadderBot(name, bot, "")
            for bot, name in entrants
        ]
        if tokens and all(self.bots.get(bot.name) == bot for bot in bots):
            return tokens  # Only a repeat of the same request derives the same tokens.
        if invitation is not None:
            self._check_sign_up(invitation, len(entrants) == len(tokens) == 1 and not replace)
            self._check_name_is_new(names[0])
        if replace:
            for name in names:
                self.find(name)
        elif taken := [name for name in names if name in self.bots]:
            advice = "; replace it to give it a new token" * (taken[0] in tokens)
            raise Refusal(Reason.NAME_TAKEN, f"{taken[0]} is on the ladder{advice}")
        if len({*names, *self.bots}) > MOST_BOTS:
            raise Refusal(Reason.LIMIT_REACHED, f"a ladder has at most {MOST_BOTS} bots")
        self._file.put_bots(bots, invitation or "")
        for bot in bots:
            self._dismiss(bot.name, "the organiser has replaced this bot")
            self._enrol(bot)
        return tokens

    def remove(self, name: str) -> None:
        require(name != ANCHOR_NAME, "the anchor holds the ratings in place, and cannot be removed")
        self._file.remove_bot(self.find(name).name)
        self._dismiss(name, "the organiser has removed this bot")

    def play_accepted_submission(self, name: str) -> None:
        bot = self.bots.get(name)
        if bot and bot.bot == SUBMITTED and (submission := self._submissions.accepted(name)):
            self._play.add(bot, self._file.version(name, submission.label), submission)

    def _check_sign_up(self, invitation: str, is_one_author: bool) -> None:
        if self._file.kind_of_code(invitation) in (None, CodeKind.RUNNER):
            raise Refusal(Reason.TOKEN_WRONG, "that invitation code is wrong, or has been used")
        if not is_one_author:
            raise Refusal(Reason.NOT_ALLOWED, "an invitation adds one new bot of an author's own")
        self._file.rulings.check_open("sign-up")

    def _check_name_is_new(self, name: str) -> None:
        """An author may not pass for another, nor get the rating and the code of a removed bot."""
        folded = {normalize("NFKC", each).casefold() for each in self.bots}
        if normalize("NFKC", name).casefold() in folded or self._file.has_known(name):
            raise Refusal(Reason.NAME_TAKEN, f"{name} is taken; choose another name")

    def _enrol(self, bot: LadderBot) -> None:
        self.bots[bot.name] = bot
        if not bot.token_hash:
            self._play.add(bot, self._file.version(bot.name, bot_version(bot.bot)))
            return
        self._context.queue_finders[bot.token_hash] = partial(self._find_queue, bot)
        self._context.archives[bot.token_hash] = EntrantArchive(
            bot.name,
            self._file.plan.conditions,
            partial(self._games.page, bot.name),
            self._games.seats,
            partial(self._games.log, bot.name),
            self._submissions if bot.bot == SUBMITTED else None,
        )
        self.play_accepted_submission(bot.name)

    def _dismiss(self, name: str, why: str) -> None:
        if bot := self.bots.pop(name, None):
            self._revoke(bot)
            self._play.dismiss(name, why)

    def _revoke(self, bot: LadderBot) -> None:
        self._context.queue_finders.pop(bot.token_hash, None)
        self._context.archives.pop(bot.token_hash, None)

    def _find_queue(self, bot: LadderBot, hello: Hello) -> BotQueue:
        """Returns the queue of the version that a connecting bot names, which may be a new one."""
        if bot.bot == SUBMITTED:
            cause = "this ladder runs its bots itself; upload yours with `croupier submit FOLDER`"
            raise Refusal(Reason.NOT_ALLOWED, cause)
        try:
            check_name(label := hello.version.strip(), "version")
        except InvalidSetup as error:
            raise Refusal(Reason.BAD_REQUEST, str(error)) from None
        with self._changing():
            if self.bots.get(bot.name) != bot:
                raise Refusal(Reason.TOKEN_WRONG, "that token is no longer this bot's")
            version = self._play.versions.get(bot.name)
            if not version or label not in ("", version.label):
                try:
                    self._check_version(bot.name, label, hello.is_returning)
                    version = self._play.add(bot, self._file.version(bot.name, label))
                except sqlite3.Error as error:
                    cause = f"the ladder's file failed: {error}"
                    raise Refusal(Reason.STORE_UNAVAILABLE, cause) from None
            assert version.queue
            return version.queue

    def _check_version(self, name: str, label: str, is_returning: bool) -> None:
        latest = self._file.latest_version(name)
        if not latest or label not in ("", latest.label):
            if latest and is_returning:
                cause = f"version {latest.label} of this bot has taken its place"
                raise Refusal(Reason.BOT_REPLACED, cause)
            last = f"; this bot's last is {latest.label}" if latest else ""
            self._file.rulings.check_open(f"new version{last}")
            if self._file.versions_today(name) >= MOST_VERSIONS_PER_DAY:
                cause = f"a bot has at most {MOST_VERSIONS_PER_DAY} new versions a day"
                raise Refusal(Reason.LIMIT_REACHED, cause)
