from croupier._competitions.conditions import default_move_timeout
from croupier.v1.ladder_service_pb2 import LadderPlan


def time_rule(plan: LadderPlan) -> str:
    """How long a bot may think, in words."""
    limit, bank, increment = (
        time.ToNanoseconds() / 1e9
        for time in (plan.move_timeout, plan.time_bank, plan.time_increment)
    )
    if not bank:
        return f"{limit:g} s a move"
    rule = f"{bank:g} s a game" + f" + {increment:g} s a move" * bool(increment)
    return rule + f", at most {limit:g} s a move" * (limit != default_move_timeout(bank))
