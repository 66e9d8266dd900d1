/** The data that a user enters into the score calculator. */
import type { SevenWondersCatalogue } from "croupier-client";

export const GAME = "seven-wonders";

export interface CalculatorCity {
  name: string;
  /**
   * The wonder board's index in the catalogue. Unlike a name, an index survives a change of
   * edition.
   */
  board: number;
  stages: number;
  coins: string;
  tokens: number[];
  cards: string[];
}

export interface CalculatorInput {
  edition?: string;
  players: number;
  /** Cities beyond the player count are kept, so that a slip in the count loses nothing. */
  cities: CalculatorCity[];
}

// The catalogue lists a board's two sides together, so index `2 * seat` gives each seat its own
// wonder.
export const emptyCity = (seat: number): CalculatorCity => ({
  name: "",
  board: 2 * seat,
  stages: 0,
  coins: "",
  tokens: [],
  cards: [],
});

export const stagesOf = (city: CalculatorCity, box: SevenWondersCatalogue) =>
  box.boards[city.board]?.stages.length ?? 0;

/** The cards of a city that were ticked under another edition, and that this one lacks. */
export const strayCards = (city: CalculatorCity, box: SevenWondersCatalogue): string[] =>
  city.cards.filter((name) => !box.cards.some((card) => card.name === name));
