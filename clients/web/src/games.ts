/** Maps each game to the code that draws it. No other module chooses between games. */
import type { Catalogue } from "croupier-client";
import type { GameRenderer } from "./game";
import { splendor } from "./splendor";
import { wonders } from "./wonders";

export const gameFor = ({ game }: Catalogue): GameRenderer =>
  game.case === "sevenWonders" ? wonders : splendor;
