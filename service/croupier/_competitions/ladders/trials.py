"""Tries each submission in one unrated game against the anchor, before it may play on the
ladder."""

import time

from croupier._competitions.archive import record_of
from croupier._competitions.conditions import GameConditions
from croupier._competitions.ladders.file import ANCHOR_NAME, SUBMITTED
from croupier._competitions.ladders.play import BotVersion, GamesInPlay, LadderGame
from croupier._competitions.ladders.roster import LadderRoster
from croupier._competitions.ladders.submissions import Submissions

_SECONDS_AFTER_A_FAILED_REBUILD = 30


class Trials:
    """Starts trial games, and judges submissions by them. Callers hold the ladder's lock."""

    def __init__(
        self,
        conditions: GameConditions,
        submissions: Submissions,
        play: GamesInPlay,
        roster: LadderRoster,
    ) -> None:
        self._conditions, self._submissions = conditions, submissions
        self._play, self._roster = play, roster

    def start_games(self) -> None:
        """A bot has one trial at a time, so that no author can fill the runners with builds."""
        self._submissions.has_runner = bool(self._play.runners.tables)
        on_trial = self._play.bots_on_trial()
        for submission in self._submissions.waiting:
            if submission.name not in on_trial:
                on_trial.add(submission.name)
                tried = BotVersion(
                    submission.name, SUBMITTED, 0, submission.label, submission=submission
                )
                anchors = [self._play.versions[ANCHOR_NAME]] * (self._conditions.players - 1)
                self._play.start([tried, *anchors], is_trial=True)

    def judge(self, game: LadderGame) -> None:
        """Takes note of any game that a runner has ended. A lost runner's trial is played again."""
        if not (run := game.on_runner):
            return
        for seat, report in run.builds.items():
            submission = run.submissions[seat]
            if not game.is_trial and report.problem:
                # The code built once, so the cause may be this runner's. That costs no game.
                game.versions[seat].resting_until = (
                    time.monotonic() + _SECONDS_AFTER_A_FAILED_REBUILD
                )
                self._submissions.note_failed_rebuild(submission.id, report)
            elif not game.is_trial:
                game.versions[seat].resting_until = 0
            elif report.problem or game.counts:
                if game.counts:
                    own = game.rows[seat]
                    fault = f"it forfeited its trial game by {own['fault']}: {own['fault_detail']}"
                    report = report._replace(
                        problem=fault if own["fault"] else "",
                        trial_record=record_of(
                            self._conditions, game.rows, details_of=[own["name"]]
                        ),
                        trial_log=run.logs.get(seat, ""),
                    )
                self._submissions.judge(submission, report)
                if not report.problem:
                    self._roster.play_accepted_submission(submission.name)
