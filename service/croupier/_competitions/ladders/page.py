"""A ladder's web page."""

from croupier._competitions.ladders.ratings import ANCHOR_RATING
from croupier._competitions.ladders.time_rule import time_rule
from croupier._competitions.pages.rendering import PlotAxis, axis, template
from croupier.v1 import ladder_service_pb2 as pb


def page_of(ladder: pb.Ladder, bot: str | None, history: list[pb.LadderRating]) -> str:
    rated = [row.rating for row in ladder.standings if row.HasField("rating")]
    return template("ladder.html.jinja").render(
        ladder=ladder,
        time_rule=time_rule(ladder.plan),
        anchor=ANCHOR_RATING,
        rating_axis=_axis(rated),
        chosen=bot,
        history=history[::-1],
        history_axis=_axis(history),
    )


def _axis(ratings: list[pb.LadderRating]) -> PlotAxis:
    return axis([ANCHOR_RATING, *(end for r in ratings for end in (r.rating_low, r.rating_high))])
