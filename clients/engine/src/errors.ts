import { create, fromBinary } from "@bufbuild/protobuf";
import { Code, type ConnectError } from "@connectrpc/connect";
import { errorOf } from "../../typescript/src/errors.js";
import { RefusalSchema } from "../../typescript/src/gen/croupier/v1/multiplex_pb.js";
import type { Outcome } from "./instance.js";

/** A call's answer. A refusal or a crash is thrown as the error that the server would have sent. */
export function answerOf(outcome: Outcome): Uint8Array {
  if ("answer" in outcome) return outcome.answer;
  if ("refusal" in outcome) throw errorOf(fromBinary(RefusalSchema, outcome.refusal));
  throw failure(Code.Internal, "INTERNAL", `a bug in Croupier's engine: ${outcome.crash}`);
}

export function invalidSetup(message: string): ConnectError {
  return failure(Code.InvalidArgument, "INVALID_SETUP", message);
}

/** The error for a file of this package that cannot be fetched, or is not what its name says. */
export function unavailable(what: string, cause: unknown): ConnectError {
  const why = cause instanceof Error ? cause.message : String(cause);
  return failure(Code.Unavailable, "FILE_UNAVAILABLE", `cannot load ${what}: ${why}`);
}

function failure(code: Code, reason: string, message: string): ConnectError {
  return errorOf(create(RefusalSchema, { code, reason, message }));
}
