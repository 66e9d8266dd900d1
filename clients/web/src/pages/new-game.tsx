import { create } from "@bufbuild/protobuf";
import { ClockSchema, Expiry, reasonOf, type GameInfo } from "croupier-client";
import { useRef, useState } from "preact/hooks";
import { Button, Check, Count, Field, range } from "../controls";
import { useAction, useLoaded } from "../hooks";
import { t } from "../language";
import { playerName } from "../memory";
import { seatName } from "../names";
import { Problem } from "../problems";
import { hashOf } from "../route";
import { sampleOf, titleOf, type ServerDescription } from "../server";
import { clockInWords } from "../session/terms";
import { BotChoices, BY_AGREEMENT, KeyField, NameField, openTable, usualBot } from "./creating";
import { gameFor } from "../games";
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
  const [hasClock, setHasClock] = useState(false);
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
        if (name === "clock") setHasClock(Number(value) in CLOCKS);
      }}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        action.run(() => deal(form));
      }}
    >
      <h2>{t("form-title")}</h2>
      <div class="boxes" role="radiogroup" aria-label={t("form-game")}>
        {server.games.map((each) => (
          <label class="box" key={each.name} data-game={each.name}>
            <input
              class="unseen"
              type="radio"
              name="game"
              checked={each === game}
              onChange={() => choose(each)}
            />
            <GameEmblem game={each} />
            <strong>{titleOf(server, each.name)}</strong>
            <span class="muted small">
              {t("form-player-range", { least: each.minPlayers, most: each.maxPlayers })}
            </span>
          </label>
        ))}
      </div>
      <a data-action="learn" href={hashOf(["rules", game.name])}>
        {t("form-learn")}
      </a>
      <div class="fields">{optionFields(true)}</div>
      <div class="fields">
        <NameField />
        <Count
          name="players"
          label={t("form-players")}
          values={range(minPlayers, maxPlayers)}
          value={players}
          set={setWanted}
        />
        {Array.from({ length: players }, (_, seat) => (
          <SeatField key={seat} seat={seat} game={game} />
        ))}
      </div>
      <KeyField server={server} error={action.error} />
      <details ref={more}>
        <summary>{t("form-more-options")}</summary>
        <div class="stack">
          <Field label={t("form-clock")}>
            <select name="clock">
              <option value="-1">{t("terms-no-clock")}</option>
              {CLOCKS.map((clock, index) => (
                <option value={index}>{clockInWords(clock)}</option>
              ))}
            </select>
          </Field>
          {hasClock && <Check label={t("terms-forfeit")} name="forfeit" />}
          <Check label={t("form-private")} name="private" />
          <Check label={t("form-hints")} name="hints" on />
          <Check label={t("form-manners")} name="manners" on />
          {optionFields(false)}
        </div>
      </details>
      <Problem error={action.error} setting={{ catalogue }} />
      <Button action="create" class="primary" disabled={action.busy}>
        {t("form-create")}
      </Button>
    </form>
  );
}

function GameEmblem({ game }: { game: GameInfo }) {
  const Emblem = game.catalogue && gameFor(game.catalogue).Emblem;
  return Emblem && <Emblem game={game} />;
}

function SeatField({ seat, game }: { seat: number; game: GameInfo }) {
  const [sitter, setSitter] = useState(seat === 0 ? ME : usualBot(game));
  return (
    <Field label={seatName(seat)}>
      <select name="seat" value={sitter} onChange={(event) => setSitter(event.currentTarget.value)}>
        {seat === 0 && <option value={ME}>{t("seats-you")}</option>}
        <option value={FRIEND}>{t("form-friend")}</option>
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
