/** The one place that knows which code shows which game. */
import type { Catalogue } from "croupier-client";
import type { Game } from "./game";
import { splendor } from "./splendor";
import { wonders } from "./wonders";

export const gameFor = ({ game }: Catalogue): Game =>
  game.case === "sevenWonders" ? wonders : splendor;
