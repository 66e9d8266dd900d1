import { create } from "@bufbuild/protobuf";
import { ClockSchema, Expiry, reasonOf, type GameInfo } from "croupier-client";
import { useRef, useState } from "preact/hooks";
import { Button, Check, Field } from "../controls";
import { useAction, useLoaded } from "../hooks";
import { num, words } from "../language";
import { playerName } from "../memory";
import { seatName } from "../names";
import { Problem } from "../problems";
import { hashOf } from "../route";
import { sampleOf, titleOf, type ServerDescription } from "../server";
import { clockInWords, FORFEIT_ON_TIME } from "../session/terms";
import { BotChoices, BY_AGREEMENT, KeyField, NameField, openTable, usualBot } from "./creating";
import { Emblem } from "./emblem";
import { OptionField, readOptions } from "./options";

const clockOf = (kind: "perMove" | "bank", seconds: bigint, increment = 0n) =>
  create(ClockSchema, {
    limit: { case: kind, value: { seconds } },
    increment: { seconds: increment },
  });
const CLOCKS = [
  clockOf("perMove", 30n),
  clockOf("perMove", 120n),
  clockOf("bank", 300n, 5n),
  clockOf("bank", 900n, 10n),
];
/** The game options that are always shown, and not folded under "More options". */
const PROMINENT = ["edition", "modules"];
const [ME, FRIEND] = ["me", "friend"];

export function NewGame({ server }: { server: ServerDescription }) {
  const [game, setGame] = useState(server.games[0]);
  const [wanted, setWanted] = useState(0);
  const [edition, setEdition] = useState<string>();
  const more = useRef<HTMLDetailsElement>(null);
  const action = useAction();
  // The catalogue is loaded for the chosen edition, which decides the boards and sides on offer.
  const { value: ofEdition } = useLoaded(
    async () => ({
      game,
      edition,
      sample: game && edition ? await sampleOf(game.name, game.minPlayers, { edition }) : undefined,
    }),
    [game, edition],
  );
  if (!game) return null;
  const catalogue = (ofEdition?.game === game && ofEdition.sample?.catalogue) || game.catalogue;
  const { minPlayers, maxPlayers } = game;
  const players = Math.min(Math.max(wanted, minPlayers), maxPlayers);
  const optionFields = (prominent: boolean) =>
    game.options
      .filter(({ name }) => PROMINENT.includes(name) === prominent)
      .map((option) => (
        <OptionField
          key={`${game.name}.${option.name}`}
          option={option}
          players={players}
          catalogue={catalogue}
        />
      ));
  const deal = async (form: HTMLFormElement) => {
    try {
      await dealFrom(game, form);
    } catch (error) {
      const isOfOptions = ["", "INVALID_SETUP"].includes(reasonOf(error));
      if (isOfOptions && more.current) more.current.open = true;
      throw error;
    }
  };
  const choose = (chosen: GameInfo) => {
    setGame(chosen);
    setEdition(undefined);
    action.clear();
  };
  return (
    <form
      class="panel stack"
      noValidate
      onChange={({ target }) => {
        const { name, value } = target as HTMLSelectElement;
        if (name === "option.edition") setEdition(value);
      }}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        action.run(() => deal(form));
      }}
    >
      <h2>{words("New game", "بازی تازه")}</h2>
      <div class="boxes" role="radiogroup" aria-label={words("Game", "بازی")}>
        {server.games.map((each) => (
          <label class="box" key={each.name} data-game={each.name}>
            <input
              class="unseen"
              type="radio"
              name="game"
              checked={each === game}
              onChange={() => choose(each)}
            />
            <Emblem game={each} />
            <strong>{titleOf(server, each.name)}</strong>
            <span class="muted small">
              {num(each.minPlayers)} {words("to", "تا")} {num(each.maxPlayers)}{" "}
              {words("players", "بازیکن")}
            </span>
          </label>
        ))}
      </div>
      <a data-action="learn" href={hashOf(["rules", game.name])}>
        {words(
          "New to it? Read the rules, or play a guided game",
          "تازه‌کارید؟ قوانین را بخوانید یا یک بازی آموزشی کنید",
        )}
      </a>
      <div class="fields">{optionFields(true)}</div>
      <div class="fields">
        <NameField />
        <Field label={words("Players", "شمار بازیکنان")}>
          <select
            name="players"
            value={players}
            onChange={(event) => setWanted(Number(event.currentTarget.value))}
          >
            {Array.from({ length: maxPlayers - minPlayers + 1 }, (_, extra) => (
              <option key={minPlayers + extra} value={minPlayers + extra}>
                {num(minPlayers + extra)}
              </option>
            ))}
          </select>
        </Field>
        {Array.from({ length: players }, (_, seat) => (
          <SeatField key={seat} seat={seat} game={game} />
        ))}
      </div>
      <KeyField server={server} />
      <details ref={more}>
        <summary>{words("More options", "گزینه‌های بیشتر")}</summary>
        <div class="stack">
          <Field label={words("Clock", "ساعت")}>
            <select name="clock">
              <option value="-1">{words("None", "بدون ساعت")}</option>
              {CLOCKS.map((clock, index) => (
                <option value={index}>{clockInWords(clock)}</option>
              ))}
            </select>
          </Field>
          <Check label={FORFEIT_ON_TIME} name="forfeit" />
          <Check
            label={words(
              "Private: only those with the link can find it",
              "خصوصی: فقط با پیوند پیدا می‌شود",
            )}
            name="private"
          />
          <Check label={words("Allow hints", "راهنمایی آزاد باشد")} name="hints" on />
          <Check
            label={words(
              "Allow takebacks and pauses, if all agree",
              "پس گرفتن نوبت و توقف، با موافقت همه، آزاد باشد",
            )}
            name="manners"
            on
          />
          {optionFields(false)}
        </div>
      </details>
      <Problem error={action.error} setting={{ catalogue }} />
      <Button action="create" class="primary" disabled={action.busy}>
        {words("Deal the cards", "پخش کارت‌ها")}
      </Button>
    </form>
  );
}

function SeatField({ seat, game }: { seat: number; game: GameInfo }) {
  const [sitter, setSitter] = useState(seat === 0 ? ME : usualBot(game));
  return (
    <Field label={seatName(seat)}>
      <select name="seat" value={sitter} onChange={(event) => setSitter(event.currentTarget.value)}>
        {seat === 0 && <option value={ME}>{words("You", "شما")}</option>}
        <option value={FRIEND}>{words("A friend, by link", "یک دوست، با پیوند")}</option>
        <BotChoices game={game} />
      </select>
    </Field>
  );
}

async function dealFrom(game: GameInfo, element: HTMLFormElement): Promise<void> {
  const form = new FormData(element);
  const sitters = form.getAll("seat").map(String);
  const bots = [...sitters.entries()].filter(([, sitter]) => sitter !== ME && sitter !== FRIEND);
  const clock = CLOCKS[Number(form.get("clock"))];
  const onExpiry = form.has("forfeit") ? Expiry.FORFEIT : Expiry.BOT_MOVES;
  const name = String(form.get("name")).trim();
  const request = {
    game: game.name,
    players: sitters.length,
    options: await readOptions(game.options, element),
    bots: Object.fromEntries(bots),
    private: form.has("private"),
    hintsDisabled: !form.has("hints"),
    playersMay: form.has("manners") ? BY_AGREEMENT : [],
    clock: clock && { ...clock, onExpiry },
  };
  await openTable(request, { seat: sitters[0] === ME ? 0 : undefined, name });
  playerName.set(name);
}
