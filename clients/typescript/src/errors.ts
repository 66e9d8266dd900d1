import { BinaryReader } from "@bufbuild/protobuf/wire";
import { Code, ConnectError } from "@connectrpc/connect";

/** The reason of an error from Croupier, such as "SEAT_TAKEN"; empty for any other error. */
export function reasonOf(error: unknown): string {
  for (const detail of ConnectError.from(error).details) {
    if ("type" in detail && detail.type === "google.rpc.ErrorInfo") {
      const reader = new BinaryReader(detail.value);
      while (reader.pos < reader.len) {
        const [field, wireType] = reader.tag();
        if (field === 1) return reader.string();
        reader.skip(wireType);
      }
    }
  }
  return "";
}

// How the transports report a connection that was refused, cut or answered by a proxy.
const BROKEN = [Code.Unknown, Code.Internal, Code.DataLoss, Code.Canceled, Code.Aborted];

/** Whether the same call may succeed later. */
export function isPassing(error: unknown): boolean {
  const { code, rawMessage } = ConnectError.from(error);
  const reason = reasonOf(error);
  if (code === Code.Unavailable || code === Code.DeadlineExceeded) return true;
  if (reason) return reason === "RATE_LIMITED";
  return BROKEN.includes(code) || rawMessage.startsWith("protocol error");
}
