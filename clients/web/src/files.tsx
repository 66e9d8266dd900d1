import { ConnectError, reasonOf } from "croupier-client";
import { useAction } from "./hooks";
import { t } from "./language";
import { Problem } from "./problems";
import { client } from "./server";
import { TranslatedError } from "./translated-error";

const MAX_FILE_BYTES = 1_000_000;
const TOO_LARGE = t("file-too-large");
const NOT_TEXT = t("file-not-text");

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
            // Clears the input, or choosing the same file again after correcting it would fire no
            // event.
            currentTarget.value = "";
          }}
        />
      </label>
      <Problem error={action.error} />
    </>
  );
}

/**
 * Reads a file as text. The server detects the encoding, so the result matches the command line's.
 */
export async function textOf(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new TranslatedError(TOO_LARGE);
  const content = new Uint8Array(await file.arrayBuffer());
  try {
    return (await client.games.decodeFile({ content })).text;
  } catch (error) {
    if (reasonOf(error) !== "BAD_REQUEST") throw error;
    throw new TranslatedError(NOT_TEXT, ConnectError.from(error).rawMessage);
  }
}

export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
