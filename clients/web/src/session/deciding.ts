/**
 * The state of the viewer's current decision: the legal moves, the hint, and the move being sent.
 */
import { Seat, type Move, type View } from "croupier-client";
import { useEffect, useState } from "preact/hooks";
import { explained } from "../causes";
import type { Advice, GameContext } from "../game";
import { gameFor } from "../games";
import { useAction } from "../hooks";
import { t } from "../language";
import { keep, keptOf } from "../memory";
import { client } from "../server";
import type { LiveSession } from "./live";

export function useDeciding(live: LiveSession, view: View, context: GameContext) {
  const { session, update, seat, token } = live;
  const { decision } = view;
  const isPlaying = seat !== undefined && !view.result && !session.aborted;
  const player =
    isPlaying && token && !view.conceded.includes(seat)
      ? new Seat(client, session.id, seat, token)
      : undefined;
  const action = useAction();
  const [hint, setHint] = useState<{ decision: number; given: Advice }>();
  const [hintsAsked, setHintsAsked] = useState(0);
  // The decision that was last answered. Its legal moves are hidden until the next update arrives.
  const [answered, setAnswered] = useState<number>();
  useEffect(() => setAnswered((old) => (old === decision ? old : undefined)), [decision]);

  const isSending = answered === decision;
  const legalMoves = player && !isSending ? update.legalMoves : [];
  const given = legalMoves.length > 0 && hint?.decision === decision ? hint.given : undefined;
  const game = gameFor(context.catalogue);
  const loadHint = async () => {
    const response = await client.sessions.getHint({ sessionId: session.id, token });
    if (!response.hint?.move) return;
    let advice: Advice = { move: response.hint.move, cause: response.hint.cause };
    const { lessons, goals } = keptOf(session.id);
    if (lessons && game.guide) {
      const goal = goals?.[decision - 1];
      advice = game.guide(advice, view, update.legalMoves, goal);
      keep(session.id, { goals: { [decision - 1]: goal, [decision]: advice.goal } });
    }
    setHint({ decision, given: advice });
  };
  return {
    player,
    action,
    isSending,
    legalMoves,
    hint: given && {
      ...given,
      advice: t("table-advice", {
        move: game.describe(given.move, context, seat ?? 0),
        reason: given.reason ?? explained(given.cause, context),
      }),
    },
    hintsAsked,
    loadHint,
    askHint: () => {
      setHintsAsked(hintsAsked + 1);
      // A second search could choose another move, so a decision keeps its first hint.
      if (!given) action.run(loadHint);
    },
    play: (text: string) => {
      setAnswered(decision);
      action.run(async () => {
        try {
          await player?.play(text, decision);
        } catch (error) {
          setAnswered(undefined);
          throw error;
        }
      });
    },
    whyNot: async (move: Move) => explained((await player?.check(move))?.refusal?.cause, context),
  };
}

export type DecisionState = ReturnType<typeof useDeciding>;
