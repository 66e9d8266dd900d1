// Writes a caller's arguments as `core_rs/wire/src/calls/` reads them, which also checks them.
import { toBinary } from "@bufbuild/protobuf";
import { base64Encode } from "@bufbuild/protobuf/wire";
import {
  MoveSchema,
  ViewSchema,
  type LegalMove,
  type Move,
  type View,
} from "../../typescript/src/gen/croupier/v1/game_pb.js";

/** A listed move, a typed move, notation or an action id. */
export type AnyMove = LegalMove | Move | string | number;

/** An integer from 0 to 2^64 - 1. The seed of a deal may also be 64 hex digits. */
export type Seed = number | bigint | string;

/** Refuses what is left of a call's settings, as a misspelt one would be ignored in silence. */
export function refuseOthers(others: object, known: string): void {
  const [name] = Object.keys(others);
  if (name !== undefined)
    throw new TypeError(`unknown setting "${name}"; this call takes ${known}`);
}

export function sentMove(move: AnyMove): object {
  if (typeof move === "string") return { text: move };
  if (typeof move === "number") return { actionId: move };
  if (move?.$typeName === "croupier.v1.Move") {
    return { typed: base64Encode(toBinary(MoveSchema, move)) };
  }
  if (typeof move?.text === "string") return { text: move.text };
  throw new TypeError(`give a move, not ${String(move)}; is it the seat's turn?`);
}

/** JSON would leave out `undefined`, and write NaN as the null that stands for no seat. */
export function sentNumber(number: number | undefined): number | string | null {
  return typeof number === "number" && !Number.isFinite(number) ? String(number) : (number ?? null);
}

export function sentView(view: View): string {
  if (view?.$typeName !== "croupier.v1.View") throw new TypeError("give a croupier.v1.View");
  return base64Encode(toBinary(ViewSchema, view));
}

/** A record or a position as JSON text. */
export function sentText(given: string | object): string {
  return typeof given === "string" ? given : JSON.stringify(given ?? null);
}

export function sentSeed(seed: Seed): string {
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`the seed ${seed} has lost digits; give it as a bigint or a string`);
  }
  return String(seed);
}

/** The seed for a deal that nobody can guess: 64 hex digits. */
export function secretSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function randomBotSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}
