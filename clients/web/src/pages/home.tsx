import { FilePicker, textOf } from "../files";
import { useTitle } from "../hooks";
import { LADDERS } from "../ladders/terms";
import { words } from "../language";
import { uploadedRecord } from "../memory";
import type { ServerDescription } from "../server";
import { CALCULATOR } from "../wonders/calculator/page";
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
      <h1>
        {words(
          "Pull up a chair. Play against friends or bots, or watch.",
          "بفرمایید سر میز. با دوستان یا ربات‌ها بازی کنید، یا تماشا کنید.",
        )}
      </h1>
      <MyGames server={server} />
      <NewGame server={server} />
      <div class="stack others">
        <PublicTables server={server} />
        <FilePicker
          label={words("Review a saved game", "مرور یک بازی ذخیره‌شده")}
          onFile={review}
        />
        <a class="button" href="#/ladders">
          {LADDERS}
        </a>
        <a class="button" href="#/score">
          {CALCULATOR}
        </a>
      </div>
      <p class="muted small">
        {words(
          "An unofficial project. The games belong to their publishers.",
          "این پروژه غیررسمی است. بازی‌ها از آنِ ناشرانشان هستند.",
        )}
      </p>
    </div>
  );
}
