/**
 * Form fields and calls shared by the pages that create a game: name, API key, bots and joining.
 */
import type { MessageInitShape } from "@bufbuild/protobuf";
import {
  Manner,
  reasonOf,
  StartMode,
  type CreateSessionRequestSchema,
  type GameInfo,
} from "croupier-client";
import { useRef } from "preact/hooks";
import { Field } from "../controls";
import { t } from "../language";
import { apiKey, keep, playerName, type RememberedSession } from "../memory";
import { strengthOf } from "../names";
import { tableHash } from "../route";
import { client, type ServerDescription } from "../server";

export const BY_AGREEMENT = [Manner.PAUSE, Manner.TAKE_BACK];

export function NameField() {
  return (
    <Field label={t("form-name")}>
      <input name="name" dir="auto" maxLength={64} defaultValue={playerName.get()} />
    </Field>
  );
}

/** Shown if the server takes keys. A refusal may be the first sign of that, if it got them lately. */
export function KeyField({ server, error }: { server: ServerDescription; error: unknown }) {
  const isNeeded = useRef(server.info.needsCreateKey);
  isNeeded.current ||= reasonOf(error).startsWith("KEY_");
  if (!isNeeded.current) return null;
  return (
    <Field label={t("form-key")}>
      <input
        name="key"
        type="password"
        defaultValue={apiKey.get()}
        onInput={(event) => apiKey.set(event.currentTarget.value.trim())}
      />
    </Field>
  );
}

export function keyHeaders(): HeadersInit {
  // An HTTP header cannot hold non-ASCII letters, such as Persian ones. Replacing them makes the
  // server report a wrong key, where `fetch` would throw.
  const key = apiKey.get().replace(/[^ -~]/g, "?");
  return key ? { authorization: `Bearer ${key}` } : {};
}

export const usualBot = ({ levels, bots }: GameInfo): string => levels[2] ?? bots[0] ?? "";

/** The `<option>` elements for choosing one of a game's built-in bots. */
export function BotChoices({ game: { levels, bots } }: { game: GameInfo }) {
  const label = (bot: string) => {
    const strength = strengthOf(bot) ?? bot;
    if (bot === levels[0]) return t("bot-easiest", { strength });
    return t(bot === levels.at(-1) ? "bot-strongest" : "bot-choice", { strength });
  };
  return (
    <>
      {[...levels, ...bots].map((bot) => (
        <option value={bot}>{label(bot)}</option>
      ))}
    </>
  );
}

interface HostSettings {
  /** The seat that the game's creator takes; absent if the creator only watches. */
  seat?: number;
  name?: string;
  lessons?: RememberedSession["lessons"];
}

/** Creates a session, seats its creator, and navigates to the session's page. */
export async function openTable(
  request: MessageInitShape<typeof CreateSessionRequestSchema>,
  { seat, name = playerName.get(), lessons }: HostSettings,
): Promise<void> {
  const headers = keyHeaders();
  const asked = { ...request, start: StartMode.WHEN_FULL };
  const { session, ownerToken } = await client.sessions.createSession(asked, { headers });
  if (!session) return;
  const sessionId = session.id;
  keep(sessionId, { owner: ownerToken, lessons });
  try {
    if (seat !== undefined) {
      keep(sessionId, { seat: (await client.join(sessionId, { seat, name })).token });
    }
  } catch (error) {
    await client.sessions.deleteSession({ sessionId, ownerToken });
    keep(sessionId, { owner: undefined });
    throw error;
  }
  location.hash = tableHash(sessionId);
}

/** Assigns the same bot to every seat except `seat`. */
export const botsAround = (seat: number, players: number, bot: string): Record<number, string> =>
  Object.fromEntries(
    [...Array(players).keys()].flatMap((each) => (each === seat ? [] : [[each, bot]])),
  );
