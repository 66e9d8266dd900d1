import type { View } from "croupier-client";
import { Button, Field } from "../controls";
import { useAction } from "../hooks";
import { t } from "../language";
import {
  BotChoices,
  botsAround,
  BY_AGREEMENT,
  KeyField,
  openTable,
  usualBot,
} from "../pages/creating";
import { Problem } from "../problems";
import { gameOf, type ServerDescription } from "../server";
import { useState } from "preact/hooks";

interface PlayOnProps {
  server: ServerDescription;
  record: string;
  moveCount: number;
  view: View;
  names: string[];
}

/** Starts a private game against bots from the position that is shown. */
export function PlayOn({ server, record, moveCount, view, names }: PlayOnProps) {
  const game = gameOf(server, view.game);
  const [bot, setBot] = useState(game ? usualBot(game) : "");
  const [chosen, choose] = useState<number>();
  const action = useAction();
  if (!game || view.result) return null;
  const seats = [...names.keys()].filter((seat) => !view.conceded.includes(seat));
  const seat =
    [chosen, view.seat, ...view.toMove, ...seats].find((each) => seats.includes(each ?? -1)) ?? 0;
  const start = () =>
    openTable(
      {
        chance: { case: "fromRecord", value: { record, moveCount } },
        bots: botsAround(seat, names.length, bot),
        private: true,
        playersMay: BY_AGREEMENT,
      },
      { seat },
    );
  return (
    <section class="panel stack">
      <div class="fields">
        <Field label={t("review-play-as")}>
          <select
            name="as"
            value={seat}
            onChange={(event) => choose(Number(event.currentTarget.value))}
          >
            {seats.map((each) => (
              <option value={each}>{names[each]}</option>
            ))}
          </select>
        </Field>
        <Field label={t("review-against")}>
          <select name="bot" value={bot} onChange={(event) => setBot(event.currentTarget.value)}>
            <BotChoices game={game} />
          </select>
        </Field>
      </div>
      <KeyField server={server} error={action.error} />
      <Problem error={action.error} />
      <Button action="play-on" disabled={action.busy} onClick={() => action.run(start)}>
        {t("review-play-on")}
      </Button>
    </section>
  );
}
