/** A real table, as it is entered. */
import type { SevenWondersCatalogue } from "croupier-client";

export const GAME = "seven-wonders";

export interface City {
  name: string;
  /** A place in the catalogue, so that it outlasts a change of edition. */
  board: number;
  stages: number;
  coins: string;
  tokens: number[];
  cards: string[];
}

export interface Table {
  edition?: string;
  cities: City[];
}

// A catalogue lists both sides of each board in a row, so each seat starts with another wonder.
export const emptyCity = (seat: number): City => ({
  name: "",
  board: 2 * seat,
  stages: 0,
  coins: "",
  tokens: [],
  cards: [],
});
export const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

export const stagesOf = (city: City, box: SevenWondersCatalogue) =>
  box.boards[city.board]?.stages.length ?? 0;
