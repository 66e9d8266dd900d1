import { ConnectError, reasonOf } from "croupier-client";
import type { ComponentChildren } from "preact";
import { useAction } from "./hooks";
import { client } from "./server";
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

export function FilePicker(props: { label: string; onFile: (file: File) => Promise<void> }) {
  const action = useAction();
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
            if (file) action.run(() => props.onFile(file));
          }}
        />
      </label>
      <Problem error={action.error} />
    </>
  );
}

/** The server decodes it, so that a file reads the same here as on the command line. */
export async function textOf(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new Error(w.tooLarge);
  const content = new Uint8Array(await file.arrayBuffer());
  return (await client.games.decodeFile({ content })).text;
}
