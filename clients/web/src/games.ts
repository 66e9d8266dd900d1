/** Maps each game to the code that draws it. No other module chooses between games. */
import type { Catalogue } from "croupier-client";
import type { GameRenderer } from "./game";
import { t } from "./language";
import { splendor } from "./splendor";
import { TranslatedError } from "./translated-error";
import { wonders } from "./wonders";

/** A game that is added to the protocol does not compile until it is here. */
export const RENDERERS: Record<NonNullable<Catalogue["game"]["case"]>, GameRenderer> = {
  splendor,
  sevenWonders: wonders,
};

/** False for a game of a server that is newer than this page. */
export const isDrawn = (catalogue?: Catalogue): boolean => catalogue?.game.case !== undefined;

export function gameFor({ game }: Catalogue): GameRenderer {
  if (!game.case) throw new TranslatedError(t("unknown-game"));
  return RENDERERS[game.case];
}
