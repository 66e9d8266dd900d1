// What the package exports on every platform.
export { Code, ConnectError } from "@connectrpc/connect";
export { causeOf, reasonOf } from "../../typescript/src/errors.js";
export type { AnyMove, Seed } from "./arguments.js";
export type { Engine, GameOptions } from "./engine.js";
export type { Game, SearchOptions } from "./game.js";
export type { LoadOptions } from "./load.js";

export * from "../../typescript/src/gen/croupier/v1/analysis_pb.js";
export * from "../../typescript/src/gen/croupier/v1/game_pb.js";
export * from "../../typescript/src/gen/croupier/v1/seven_wonders_pb.js";
export * from "../../typescript/src/gen/croupier/v1/splendor_pb.js";
export { EventSchema, type Event } from "../../typescript/src/gen/croupier/v1/session_pb.js";
export {
  CheckMoveResponseSchema,
  type CheckMoveResponse,
} from "../../typescript/src/gen/croupier/v1/session_service_pb.js";
