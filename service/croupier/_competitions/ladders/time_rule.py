from croupier._competitions.conditions import TIME_LIMITS, default_move_timeout
from croupier.v1.ladder_service_pb2 import LadderPlan


def time_rule(plan: LadderPlan) -> str:
    """Describes a ladder's time limits in words, such as "90 s a game + 1 s a move"."""
    seconds: list[float] = [getattr(plan, name).ToNanoseconds() / 1e9 for name in TIME_LIMITS]
    limit, bank, increment = seconds
    if not bank:
        return f"{limit:g} s a move"
    rule = f"{bank:g} s a game" + f" + {increment:g} s a move" * bool(increment)
    return rule + f", at most {limit:g} s a move" * (limit != default_move_timeout(bank))
