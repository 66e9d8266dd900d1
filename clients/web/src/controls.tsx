import { ConnectError, reasonOf } from "croupier-client";
import type { ComponentChildren } from "preact";
import { useAction } from "./hooks";
import { w } from "./words";

const MAX_FILE_BYTES = 1_000_000;

export function Problem({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p class="problem" role="alert">
      {w.reasons[reasonOf(error)]} <bdi>{ConnectError.from(error).rawMessage}</bdi>
    </p>
  );
}

/** Stands in for a page that has not loaded, or could not. */
export function Pending({ error }: { error: unknown }) {
  return error ? <Problem error={error} /> : <p class="muted">{w.loading}</p>;
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Check({
  label,
  name,
  value,
  on,
}: {
  label: string;
  name: string;
  value?: string;
  on?: boolean;
}) {
  return (
    <label class="check">
      <input type="checkbox" name={name} value={value ?? "on"} defaultChecked={on} /> {label}
    </label>
  );
}

export function FilePicker(props: {
  label: string;
  maxBytes?: number;
  onText: (text: string) => void;
}) {
  const action = useAction();
  const read = async (file: File) => props.onText(await textOf(file, props.maxBytes));
  return (
    <>
      <label class="button file">
        {props.label}
        <input
          class="unseen"
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) action.run(() => read(file));
          }}
        />
      </label>
      <Problem error={action.error} />
    </>
  );
}

/** UTF-8, or UTF-16 as Windows saves it. */
export async function textOf(file: File, maxBytes = MAX_FILE_BYTES): Promise<string> {
  if (file.size > maxBytes) throw new Error(w.tooLarge);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const bigEndian = first === 0xfe || first === 0;
  const littleEndian = first === 0xff || second === 0;
  return new TextDecoder(bigEndian ? "utf-16be" : littleEndian ? "utf-16le" : "utf-8").decode(
    bytes,
  );
}
