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
export const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

export const stagesOf = (city: CalculatorCity, box: SevenWondersCatalogue) =>
  box.boards[city.board]?.stages.length ?? 0;
