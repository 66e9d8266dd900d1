import { FilePicker, textOf } from "../files";
import { useTitle } from "../hooks";
import { LADDERS } from "../ladders/terms";
import { t } from "../language";
import { uploadedRecord } from "../memory";
import type { ServerDescription } from "../server";
import { RENDERERS } from "../games";
import { MyGames, PublicTables } from "./lists";
import { NewGame } from "./new-game";

export function Home({ server }: { server: ServerDescription }) {
  useTitle();
  const review = async (file: File) => {
    uploadedRecord.set(await textOf(file));
    location.hash = "#/review";
  };
  return (
    <div class="home">
      <h1>{t("home-title")}</h1>
      <MyGames server={server} />
      <NewGame server={server} />
      <div class="stack others">
        <PublicTables server={server} />
        <FilePicker label={t("home-review")} onFile={review} />
        <a class="button" href="#/ladders">
          {LADDERS}
        </a>
        {Object.values(RENDERERS).map(
          ({ companion }) =>
            companion && (
              <a class="button" href={`#/${companion.path}`}>
                {companion.title}
              </a>
            ),
        )}
      </div>
      <p class="muted small">{t("home-unofficial")}</p>
    </div>
  );
}
