import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { BinaryReader, BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { DurationSchema } from "@bufbuild/protobuf/wkt";
import { Code, ConnectError } from "@connectrpc/connect";
import { CauseSchema, type Cause } from "./gen/croupier/v1/game_pb.js";
import type { Refusal } from "./gen/croupier/v1/multiplex_pb.js";

// Field numbers in google.rpc.ErrorInfo, in an entry of its map, and in google.rpc.RetryInfo.
const [REASON, DOMAIN, METADATA, KEY, VALUE, RETRY_DELAY] = [1, 2, 3, 1, 2, 1];

/** The reason of an error from Croupier, such as "SEAT_TAKEN"; empty for any other error. */
export function reasonOf(error: unknown): string {
  return textOf(detailOf(error, "ErrorInfo"), REASON);
}

/** An error's message as a stable code with parameters, to word in any language. */
export function causeOf(error: unknown): Cause {
  const entries = fieldsOf(detailOf(error, "ErrorInfo"), METADATA);
  const metadata = entries.map((entry) => [textOf(entry, KEY), textOf(entry, VALUE)] as const);
  const { cause: code = "other", ...parameters } = Object.fromEntries(metadata);
  const text = ConnectError.from(error).rawMessage;
  if (code === "other") parameters.detail = text;
  return create(CauseSchema, { code, parameters, text });
}

/** How long the server asks the client to wait before a retry; 0 if the error does not say. */
export function retryDelayMs(error: unknown): number {
  const [delay = new Uint8Array()] = fieldsOf(detailOf(error, "RetryInfo"), RETRY_DELAY);
  const { seconds, nanos } = fromBinary(DurationSchema, delay);
  return Number(seconds) * 1000 + nanos / 1e6;
}

/** The error with which a call would have ended, for a refusal on a multiplexed stream. */
export function errorOf({ code, reason, message, cause, retryDelay }: Refusal): ConnectError {
  const field = (writer: BinaryWriter, number: number) =>
    writer.tag(number, WireType.LengthDelimited);
  const info = new BinaryWriter();
  field(info, REASON).string(reason);
  field(info, DOMAIN).string("croupier");
  for (const [key, value] of Object.entries({
    ...cause?.parameters,
    cause: cause?.code ?? "other",
  })) {
    field(field(field(info, METADATA).fork(), KEY).string(key), VALUE)
      .string(value)
      .join();
  }
  const error = new ConnectError(message, code);
  error.details = [{ type: "google.rpc.ErrorInfo", value: info.finish() }];
  if (retryDelay) {
    const retry = field(new BinaryWriter(), RETRY_DELAY).bytes(
      toBinary(DurationSchema, retryDelay),
    );
    error.details.push({ type: "google.rpc.RetryInfo", value: retry.finish() });
  }
  return error;
}

function detailOf(error: unknown, name: string): Uint8Array {
  for (const detail of ConnectError.from(error).details) {
    if ("type" in detail && detail.type === `google.rpc.${name}`) return detail.value;
  }
  return new Uint8Array();
}

function textOf(message: Uint8Array, number: number): string {
  return new TextDecoder().decode(fieldsOf(message, number)[0]);
}

function fieldsOf(message: Uint8Array, number: number): Uint8Array[] {
  const found = [];
  for (const reader = new BinaryReader(message); reader.pos < reader.len;) {
    const [field, wireType] = reader.tag();
    if (field === number && wireType === WireType.LengthDelimited) found.push(reader.bytes());
    else reader.skip(wireType);
  }
  return found;
}

// The codes with which transports report a connection that was refused, cut or answered by a proxy.
const BROKEN = [Code.Unknown, Code.Internal, Code.DataLoss, Code.Canceled, Code.Aborted];

/** Whether the same call may succeed later. */
export function isPassing(error: unknown): boolean {
  const { code, rawMessage } = ConnectError.from(error);
  const reason = reasonOf(error);
  if (code === Code.Unavailable || code === Code.DeadlineExceeded) return true;
  if (reason) return reason === "RATE_LIMITED";
  return BROKEN.includes(code) || rawMessage.startsWith("protocol error");
}
