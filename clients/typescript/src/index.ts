export { Code, ConnectError } from "@connectrpc/connect";
export { Client, type ClientOptions } from "./client.js";
export { causeOf, reasonOf } from "./errors.js";
export type { FeedOptions } from "./feed.js";
export { Seat, type AnyMove, type Turn } from "./seat.js";
export type { WatchOptions } from "./watch.js";

export * from "./gen/croupier/v1/game_pb.js";
export * from "./gen/croupier/v1/game_service_pb.js";
export * from "./gen/croupier/v1/manners_pb.js";
export * from "./gen/croupier/v1/multiplex_pb.js";
export * from "./gen/croupier/v1/positions_pb.js";
export * from "./gen/croupier/v1/session_pb.js";
export * from "./gen/croupier/v1/session_service_pb.js";
export * from "./gen/croupier/v1/seven_wonders_pb.js";
export * from "./gen/croupier/v1/site_service_pb.js";
export * from "./gen/croupier/v1/splendor_pb.js";
export * from "./gen/croupier/v1/tournament_pb.js";
export * from "./gen/croupier/v1/tournament_service_pb.js";
