/** The pages that teach each game's rules, by edition and module, and start a guided game. */
import type { JsonObject } from "@bufbuild/protobuf";
import type { GameInfo, View } from "croupier-client";
import { useRef, useState } from "preact/hooks";
import { Button } from "../controls";
import { gameFor } from "../games";
import { useAction, useLoaded, useTitle } from "../hooks";
import { t, ungrouped } from "../language";
import { Pending, Problem } from "../problems";
import { hashOf } from "../route";
import { gameOf, sampleOf, titleOf, type ExampleOpening, type ServerDescription } from "../server";
import { TranslatedError } from "../translated-error";
import { botsAround, BY_AGREEMENT, KeyField, openTable } from "./creating";
import { choiceName } from "./options";

const RULES = t("rules-title");

/** Lists a game's editions and modules. The default edition comes first, and sets no options. */
function variantsOf({ options, catalogue }: GameInfo) {
  const namesOf = (option: string) => {
    const kind = options.find(({ name }) => name === option)?.kind;
    return kind?.case === "choice" || kind?.case === "list" ? kind.value.names : [];
  };
  const editions = namesOf("edition").map((name, at) => ({
    name,
    label: t("edition-of", { box: ungrouped(name) }),
    options: (at ? { edition: name } : {}) as JsonObject,
  }));
  const modules = namesOf("modules").map((name) => ({
    name,
    label: choiceName("modules", name, catalogue) ?? name,
    options: { modules: [name] } as JsonObject,
  }));
  return [...editions, ...modules];
}

export function RulesPage(props: { server: ServerDescription; name?: string; variant?: string }) {
  const { server, name, variant } = props;
  const game = name ? gameOf(server, name) : server.games[0];
  if (game) return <Rules server={server} game={game} variant={variant} />;
  return <Pending error={new TranslatedError(t("rules-no-such-game"))} />;
}

function Rules({
  server,
  game,
  variant,
}: {
  server: ServerDescription;
  game: GameInfo;
  variant?: string;
}) {
  const variants = variantsOf(game);
  const chosen = variants.find(({ name }) => name === variant) ?? variants[0];
  const { name, minPlayers: players, levels } = game;
  const options = chosen?.options ?? {};
  const { value: sample, error } = useLoaded(() => sampleOf(name, players, options), []);
  const [title, action] = [titleOf(server, name), useAction()];
  useTitle(RULES, title);
  const guided = () => {
    const bots = botsAround(0, players, levels[0] ?? "random");
    const table = { game: name, players, options, bots, private: true, playersMay: BY_AGREEMENT };
    return openTable(table, { seat: 0, lessons: {} });
  };
  const tab = (parts: string[], label: string, isCurrent: boolean) => (
    <a class="button" href={hashOf(["rules", ...parts])} aria-current={isCurrent && "page"}>
      {label}
    </a>
  );
  return (
    <div class="narrow stack">
      <nav class="actions" aria-label={t("rules-games")}>
        {server.games.map((each) => tab([each.name], titleOf(server, each.name), each === game))}
      </nav>
      {variants.length > 0 && (
        <nav class="actions small" aria-label={t("rules-variants")}>
          {variants.map((each) => tab([name, each.name], each.label, each === chosen))}
        </nav>
      )}
      <section class="panel stack">
        <h1>{title}</h1>
        <p>{t("rules-guide-intro")}</p>
        <KeyField server={server} error={action.error} />
        <Problem error={action.error} />
        <Button
          action="guided"
          class="primary"
          disabled={action.busy}
          onClick={() => action.run(guided)}
        >
          {t("rules-guided-game")}
        </Button>
      </section>
      {sample ? <Chapters sample={sample} /> : <Pending error={error} />}
    </div>
  );
}

function Chapters({ sample, table }: { sample: ExampleOpening; table?: View }) {
  const { Rules } = gameFor(sample.catalogue);
  return (
    <div class="stack rules" data-rules>
      <Rules {...sample} table={table} />
    </div>
  );
}

/** A button that opens the current game's rules in a dialog, while the game goes on. */
export function RulesButton(props: { title: string; sample?: ExampleOpening; table?: View }) {
  const { title, sample, table } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  const open = () => {
    setOpen(true);
    dialog.current?.showModal();
  };
  return (
    <>
      <Button action="rules" disabled={!sample} onClick={open}>
        {RULES}
      </Button>
      <dialog ref={dialog} aria-label={RULES} onClose={() => setOpen(false)}>
        <div class="dialog-head">
          <h2>{title}</h2>
          <button
            class="button primary"
            data-action="close-rules"
            onClick={() => dialog.current?.close()}
          >
            {t("rules-back")}
          </button>
        </div>
        <div class="dialog-body" role="region" tabIndex={0} aria-label={title}>
          {isOpen && sample && <Chapters sample={sample} table={table} />}
        </div>
      </dialog>
    </>
  );
}
