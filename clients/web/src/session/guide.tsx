/** A guided game: a hint at every decision, and each lesson when it first matters. */
import type { Catalogue, View } from "croupier-client";
import { useEffect } from "preact/hooks";
import { Button } from "../controls";
import type { TutorialLesson } from "../game";
import { gameFor } from "../games";
import { t } from "../language";
import { keep, useKept } from "../memory";
import type { DecisionState } from "./deciding";

/** Asks for each decision's hint in a guided game, and returns the lesson to show with it. */
export function useGuide(
  sessionId: string,
  view: View,
  catalogue: Catalogue,
  deciding: DecisionState,
): TutorialLesson | undefined {
  const { lessons } = useKept(sessionId);
  const { decision } = view;
  const wantsHint = lessons !== undefined && deciding.legalMoves.length > 0;
  useEffect(() => {
    // The player did not ask for this hint, so no error is shown if the request comes too late.
    if (wantsHint) deciding.loadHint().catch(() => undefined);
  }, [wantsHint, decision]);

  const all =
    lessons && deciding.hint && gameFor(catalogue).lessons(view, deciding.hint.move, catalogue);
  const lesson =
    all?.find(({ topic }) => lessons?.[topic] === decision) ??
    all?.find(({ topic, fits }) => fits && lessons?.[topic] === undefined);
  useEffect(() => {
    if (lesson) keep(sessionId, { lessons: { ...lessons, [lesson.topic]: decision } });
  }, [lesson?.topic]);
  return lesson;
}

export function StopGuide({ sessionId }: { sessionId: string }) {
  return useKept(sessionId).lessons ? (
    <Button action="unguide" onClick={() => keep(sessionId, { lessons: undefined })}>
      {t("table-stop-guide")}
    </Button>
  ) : null;
}
