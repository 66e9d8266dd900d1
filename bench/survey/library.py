"""The library and the training environments. An idle call reads one attribute of a `Game`."""

import pickle
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import croupier
from bench.survey.tables import SEARCH, SurveyTable
from bench.survey.timing import SurveyRow, Work, seconds_for
from croupier import envs

_GAMES_FOR_AN_ITEM = 16
_CALLS_FOR_A_STEP = 5
"""An observation, a mask, a choice, a move and a reward."""


def library(table: SurveyTable, seconds: float) -> Iterator[SurveyRow]:
    return _rows("library", _library(table), table, seconds)


def environments(table: SurveyTable, seconds: float) -> Iterator[SurveyRow]:
    return _rows("environments", _environments(table), table, seconds)


def _rows(
    name: str, all_work: list[Work], table: SurveyTable, seconds: float
) -> Iterator[SurveyRow]:
    idle = seconds_for(Work("", lambda _: table.halfway.players), seconds)
    for work in all_work:
        yield SurveyRow.of(name, work, table.name, seconds_for(work, seconds), idle)


def _library(table: SurveyTable) -> list[Work]:
    game, seat, whole, move = table.halfway, table.seat, table.game_seconds, table.move_seconds
    record, view, known = table.finished.dumps(), game.view(seat), game.position(seat)
    position, last, count = game.position(), table.finished.position(), len(table.moves)

    def replay(dealt: croupier.Game) -> None:
        for mover, text in table.moves:
            dealt.play(mover, text)

    def refuse(_: object) -> None:
        with suppress(ValueError):
            game.play(seat, "no such move")

    return [
        Work("new_game", lambda _: table.dealt(), 10 * move),
        Work(
            "a game by legal_moves and play",
            table.play_out,
            whole,
            table.dealt,
            idle_calls=3 * count,
        ),
        Work("a game by notation", replay, whole, table.dealt, idle_calls=count),
        Work("a refused move", refuse, move),
        Work(
            "typed moves",
            lambda _: [it.typed for it in game.legal_moves(seat)],
            move,
            idle_calls=len(game.legal_moves(seat)),
        ),
        Work("view", lambda _: game.view(seat), move),
        Work("catalogue", lambda _: game.catalogue(), move),
        Work("observation", lambda _: game.observation(seat), move),
        Work("action_mask", lambda _: game.action_mask(seat), move),
        Work("copy", lambda _: game.copy(), move),
        Work("sample", lambda _: game.sample(seat), 10 * move),
        Work("state_hash", lambda _: game.state_hash(), move),
        Work("moves", lambda _: table.finished.moves, whole),
        Work("dumps", lambda _: table.finished.dumps(), whole),
        Work("loads", lambda _: croupier.loads(record), whole),
        Work("pickle", lambda _: pickle.loads(pickle.dumps(table.finished)), 2 * whole),
        Work("str", lambda _: str(game), move),
        Work("position", lambda _: game.position(seat), move),
        Work("from_position", lambda _: croupier.from_position(position), whole / 2),
        Work("from_position, cards unknown", lambda _: croupier.from_position(known), whole / 2),
        Work("from_view", lambda _: croupier.from_view(view), whole / 2),
        Work("score", lambda _: croupier.score(last), whole),
        Work("games", lambda _: croupier.games(), move),
        Work("bot_move, heuristic", lambda _: game.bot_move(seat), move),
        Work("analyse", lambda _: game.analyse(seat, SEARCH), table.search_seconds),
    ]


def _environments(table: SurveyTable) -> list[Work]:
    name, players, move = table.game, table.players, table.move_seconds
    games = _GAMES_FOR_AN_ITEM * table.count
    vector = envs.VectorEnv(name, players, games=games, seed=table.seed, threads=1)
    for _ in table.halfway.moves:
        vector.step(vector.bot_actions("random"))
    starts, few = [table.halfway] * games, envs.VectorEnv(name, players, games=4, threads=1)
    few.load(starts[:4])
    aec, parallel = envs.env(name, players), envs.parallel_env(name, players)
    single = envs.gym_env(name, players, opponents="random")
    many = envs.gym_vector_env(name, players, num_envs=games, opponents="random", threads=1)

    def choose(observation: Any) -> int:
        return int(table.chooser.choice(observation["action_mask"].nonzero()[0]))

    def step_aec(_: object) -> None:
        if not aec.agents:
            aec.reset()
        observation, _, is_over, is_cut, _ = aec.last()
        aec.step(None if is_over or is_cut else choose(observation))

    seen, _ = parallel.reset(table.seed)

    def step_parallel(_: object) -> None:
        nonlocal seen
        deciding = [agent for agent in parallel.agents if seen[agent]["action_mask"].any()]
        seen = parallel.step({agent: choose(seen[agent]) for agent in deciding})[0]
        seen = seen if parallel.agents else parallel.reset()[0]

    aec.reset(table.seed)
    _, own = single.reset(seed=table.seed)

    def step_gym(_: object) -> None:
        nonlocal own
        _, _, is_over, _, own = single.step(choose(own))
        own = single.reset()[1] if is_over else own

    _, info = many.reset(seed=table.seed)

    def step_many(_: object) -> None:
        nonlocal info
        *_, info = many.step(info["action_mask"].argmax(1))

    return [
        Work(
            "VectorEnv()", lambda _: envs.VectorEnv(name, players, games=games), 10 * games * move
        ),
        Work(
            "VectorEnv.step", lambda _: vector.step(vector.bot_actions("random")), 2 * games * move
        ),
        Work("VectorEnv.copy", lambda _: vector.copy(), games * move),
        Work(
            "VectorEnv pickled",
            lambda _: pickle.loads(pickle.dumps(vector)),
            games * table.game_seconds,
        ),
        Work("VectorEnv.load", lambda _: vector.load(starts), games * move),
        Work("VectorEnv.search", lambda _: few.search(SEARCH), 4 * table.search_seconds),
        Work("a step of PettingZoo AEC", step_aec, move, idle_calls=_CALLS_FOR_A_STEP),
        Work(
            "a step of PettingZoo Parallel",
            step_parallel,
            move,
            idle_calls=players * _CALLS_FOR_A_STEP,
        ),
        Work(
            "a step of Gymnasium",
            step_gym,
            players * move,
            idle_calls=_CALLS_FOR_A_STEP + 2 * players,
        ),
        Work("a step of Gymnasium's vector", step_many, players * games * move),
    ]
