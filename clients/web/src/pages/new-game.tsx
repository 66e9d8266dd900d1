import { Client, Expiry, StartMode, type GameInfo } from "croupier-client";
import { useState } from "preact/hooks";
import { Check, Field, Problem } from "../controls";
import { useAction } from "../hooks";
import { num } from "../language";
import { keepTokens, playerName } from "../memory";
import { baseUrl, client, titleOf, type Server } from "../server";
import { w } from "../words";
import { Emblem } from "./emblem";
import { OptionField, readOptions } from "./options";

const CLOCKS = [
  { label: w.perMove(30), kind: "perMove", seconds: 30, increment: 0 },
  { label: w.perMove(120), kind: "perMove", seconds: 120, increment: 0 },
  { label: w.bank(5, 5), kind: "bank", seconds: 300, increment: 5 },
  { label: w.bank(15, 10), kind: "bank", seconds: 900, increment: 10 },
] as const;
/** The options that stand outside "More options". */
const PROMINENT = ["edition", "modules"];
const [ME, FRIEND] = ["me", "friend"];

export function NewGame({ server }: { server: Server }) {
  const [game, setGame] = useState(server.games[0]);
  const [wanted, setWanted] = useState(0);
  const action = useAction();
  if (!game) return null;
  const players = Math.min(Math.max(wanted, game.minPlayers), game.maxPlayers);
  const sizes = Array.from(
    { length: game.maxPlayers - game.minPlayers + 1 },
    (_, n) => game.minPlayers + n,
  );
  const optionFields = (prominent: boolean) =>
    game.options
      .filter(({ name }) => PROMINENT.includes(name) === prominent)
      .map((option) => (
        <OptionField key={`${game.name}.${option.name}`} option={option} players={players} />
      ));
  return (
    <form
      class="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        const form = new FormData(event.currentTarget);
        action.run(() => create(game, form));
      }}
    >
      <h2>{w.newGame}</h2>
      <div class="boxes" role="radiogroup" aria-label={w.game}>
        {server.games.map((each) => (
          <label class="box" key={each.name} data-game={each.name}>
            <input
              class="unseen"
              type="radio"
              name="game"
              checked={each === game}
              onChange={() => setGame(each)}
            />
            <Emblem game={each} />
            <strong>{titleOf(server, each.name)}</strong>
            <span class="muted small">{w.playerRange(each.minPlayers, each.maxPlayers)}</span>
          </label>
        ))}
      </div>
      {optionFields(true)}
      <div class="fields">
        <Field label={w.yourName}>
          <input name="name" dir="auto" maxLength={64} defaultValue={playerName.get()} />
        </Field>
        <Field label={w.players}>
          <select
            name="players"
            value={players}
            onChange={(event) => setWanted(Number(event.currentTarget.value))}
          >
            {sizes.map((size) => (
              <option key={size} value={size}>
                {num(size)}
              </option>
            ))}
          </select>
        </Field>
        {Array.from({ length: players }, (_, seat) => (
          <SeatField key={seat} seat={seat} bots={game.bots} />
        ))}
        {server.info.needsCreateKey && (
          <Field label={w.apiKey}>
            <input name="key" type="password" required />
          </Field>
        )}
      </div>
      <details>
        <summary>{w.moreOptions}</summary>
        <div class="stack">
          <Field label={w.clock}>
            <select name="clock">
              <option value="-1">{w.noClock}</option>
              {CLOCKS.map(({ label }, index) => (
                <option value={index}>{label}</option>
              ))}
            </select>
          </Field>
          <Check label={w.forfeitOnTime} name="forfeit" />
          <Check label={w.isPrivate} name="private" />
          <Check label={w.allowHints} name="hints" on />
          {optionFields(false)}
        </div>
      </details>
      <Problem error={action.error} />
      <button class="button primary" data-action="create" disabled={action.busy}>
        {w.create}
      </button>
    </form>
  );
}

function SeatField({ seat, bots }: { seat: number; bots: string[] }) {
  const [sitter, setSitter] = useState(seat === 0 ? ME : "heuristic");
  return (
    <Field label={w.seat(seat)}>
      <select name="seat" value={sitter} onChange={(event) => setSitter(event.currentTarget.value)}>
        {seat === 0 && <option value={ME}>{w.you}</option>}
        <option value={FRIEND}>{w.aFriend}</option>
        {bots.map((bot) => (
          <option value={bot}>{w.bots[bot] ?? bot}</option>
        ))}
      </select>
    </Field>
  );
}

async function create(game: GameInfo, form: FormData): Promise<void> {
  const sitters = form.getAll("seat").map(String);
  const bots = [...sitters.entries()].filter(([, sitter]) => sitter !== ME && sitter !== FRIEND);
  const clock = CLOCKS[Number(form.get("clock"))];
  const creator = form.has("key")
    ? new Client(baseUrl, { apiKey: String(form.get("key")) })
    : client;
  const { session, ownerToken } = await creator.sessions.createSession({
    game: game.name,
    players: sitters.length,
    options: await readOptions(game.options, form),
    bots: Object.fromEntries(bots),
    private: form.has("private"),
    hintsDisabled: !form.has("hints"),
    start: StartMode.WHEN_FULL,
    clock: clock && {
      limit: { case: clock.kind, value: { seconds: BigInt(clock.seconds) } },
      increment: { seconds: BigInt(clock.increment) },
      onExpiry: form.has("forfeit") ? Expiry.FORFEIT : Expiry.BOT_MOVES,
    },
  });
  if (!session) return;
  keepTokens(session.id, { owner: ownerToken });
  playerName.set(String(form.get("name")));
  if (sitters[0] === ME) {
    const { token } = await client.join(session.id, { seat: 0, name: playerName.get() });
    keepTokens(session.id, { seat: token });
  }
  location.hash = `#/session/${session.id}`;
}
