/**
 * The state of the viewer's current decision: the legal moves, the hint, and the move being sent.
 */
import { Seat, type Hint, type Move, type View } from "croupier-client";
import { useEffect, useState } from "preact/hooks";
import { explained } from "../causes";
import type { GameContext } from "../game";
import { gameFor } from "../games";
import { useAction } from "../hooks";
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
  const [hint, setHint] = useState<{ decision: number; given?: Hint }>();
  // The decision that was last answered. Its legal moves are hidden until the next update arrives.
  const [answered, setAnswered] = useState<number>();
  useEffect(() => setAnswered((old) => (old === decision ? old : undefined)), [decision]);

  const isSending = answered === decision;
  const legalMoves = player && !isSending ? update.legalMoves : [];
  const given = legalMoves.length > 0 && hint?.decision === decision ? hint.given : undefined;
  const advised =
    given?.move && gameFor(context.catalogue).describe(given.move, context, seat ?? 0);
  return {
    player,
    action,
    isSending,
    legalMoves,
    hint: given?.move && {
      move: given.move,
      cause: given.cause,
      advice: `${advised}. ${explained(given.cause, context)}`,
    },
    askHint: async () => {
      const response = await client.sessions.getHint({ sessionId: session.id, token });
      setHint({ decision, given: response.hint });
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
