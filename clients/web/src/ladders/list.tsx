import { useRefreshed, useTitle } from "../hooks";
import { t } from "../language";
import { Problem } from "../problems";
import { client, titleOf, unlessNotHosted, type ServerDescription } from "../server";
import { LADDERS, ladderHash, termsOf } from "./terms";

export function LadderList({ server }: { server: ServerDescription }) {
  useTitle(LADDERS);
  const { value, error } = useRefreshed(
    () =>
      unlessNotHosted(
        client.ladders.listLadders({}).then(({ ladders }) => ladders),
        [],
      ),
    5000,
    [],
  );
  return (
    <section class="narrow panel stack">
      <h1>{LADDERS}</h1>
      <Problem error={error} />
      {value?.length === 0 && <p class="muted">{t("ladder-none")}</p>}
      <ul class="rows">
        {value?.map((ladder) => (
          <li key={ladder.id}>
            <a href={ladderHash(ladder.id)}>
              <bdi>{ladder.id}</bdi>
            </a>
            {ladder.plan && <span class="tag">{titleOf(server, ladder.plan.game)}</span>}
            <span class="muted names">
              {termsOf(ladder).map((term) => (
                <span>{term}</span>
              ))}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
