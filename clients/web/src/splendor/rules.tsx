/** The rules page of Splendor or Splendor: Marvel. The rules of the game's module come first. */
import type { SplendorView } from "croupier-client";
import { Chapter } from "../chapter";
import { num, present, words } from "../language";
import type { ExampleOpening } from "../server";
import { SplendorEdition, EditionContext, useEdition } from "./edition";
import { colourOf } from "./gems";
import { goalOf, ruleTextsOf } from "./rule-texts";
import { ModuleRules } from "./modules/rules";
import { Card, CardBack, Chip, Noble } from "./pieces";

export function Rules({ view, catalogue }: ExampleOpening) {
  if (view.table.case !== "splendor") return null;
  const edition = new SplendorEdition(catalogue);
  return (
    <EditionContext.Provider value={edition}>
      <div class={edition.isMarvel ? "stack sp-marvel" : "stack"}>
        <ModuleRules table={view.table.value} />
        <Basics table={view.table.value} />
      </div>
    </EditionContext.Provider>
  );
}

function Basics({ table }: { table: SplendorView }) {
  const edition = useEdition();
  const [{ say, colours, isMarvel, components }, ruleTexts] = [edition, ruleTextsOf(edition)];
  const cards = present(table.rows.filter((row) => !row.orient).map((row) => row.offers[0]?.card));
  const example = cards.at(-1);
  const [cost, gem] = [edition.gemsInWords(example?.cost), say.gems[colourOf(example?.bonus ?? 1)]];
  const points = say.prestige(num(example?.points ?? 0));
  return (
    <>
      <Chapter
        title={words("The aim", "هدف بازی")}
        paragraphs={[
          words(
            "You collect tokens and spend them on cards. Cards make later cards cheaper, and the dearer ones score. On each turn you do one of three things: take tokens, buy a card, or reserve one.",
            "ژتون جمع می‌کنید و با آن‌ها کارت می‌خرید. کارت‌ها خریدهای بعدی را ارزان می‌کنند و گران‌ترهایشان امتیاز دارند. در هر نوبت یکی از این سه کار را می‌کنید: برداشتن ژتون، خرید کارت یا رزرو کارت.",
          ),
          !table.cities.length && goalOf(edition, num(table.target)),
        ]}
      />
      <Chapter
        title={words("Taking tokens", "برداشتن ژتون")}
        paragraphs={[
          ruleTexts.taking,
          table.takeFewer &&
            words(
              "At this table you may also take just one or two colours.",
              "سر این میز برداشتن تنها یک یا دو رنگ هم آزاد است.",
            ),
          ruleTexts.limit,
        ]}
      >
        {colours.map((colour) => (
          <figure>
            <Chip colour={colour} />
            <figcaption>{say.gems[colour]}</figcaption>
          </figure>
        ))}
      </Chapter>
      <Chapter
        title={words("Buying a card", "خرید کارت")}
        paragraphs={[
          words(
            `A card shows its cost at the bottom, and its score and colour at the top. The last card here costs ${cost}, gives ${points}, and its colour is ${gem}. The tokens that you pay go back to the bank.`,
            `بهای هر کارت در پایین آن است و امتیاز و رنگش در بالا. کارت آخرِ اینجا ${cost} می‌ارزد، ${points} دارد و رنگش ${gem} است. ژتون‌هایی که می‌پردازید به بانک برمی‌گردد.`,
          ),
          ruleTexts.bonus,
        ]}
      >
        {cards.map((card) => (
          <Card card={card} />
        ))}
      </Chapter>
      <Chapter
        title={words("Reserving a card", "رزرو کارت")}
        paragraphs={[
          `${ruleTexts.reserving} ${words("You may also reserve the top card of a deck, unseen by the others.", "کارت روی یک دسته را هم می‌توانید، پنهان از دیگران، رزرو کنید.")}`,
          ruleTexts.gold,
        ]}
      >
        <CardBack level={2} orient={false} label={say.level(num(2))} />
        <Chip colour="gold" />
      </Chapter>
      {table.nobles.length > 0 && (
        <Chapter
          title={say.nobles}
          paragraphs={[
            `${ruleTexts.noble} ${words("You receive at most one in a turn.", "در هر نوبت حداکثر یکی می‌گیرید.")}`,
            table.edition &&
              words(
                `This edition draws them from ${components.nobles.length}, two more than the first had. Nothing else differs.`,
                `در این نسخه اشراف از میان ${num(components.nobles.length)} نفر می‌آیند، دو نفر بیش از نسخهٔ نخست. تفاوت دیگری ندارد.`,
              ),
          ]}
        >
          {table.nobles.map(({ noble }) => noble && <Noble noble={noble} />)}
        </Chapter>
      )}
      <Chapter
        title={words("Playing well", "چگونه خوب بازی کنیم")}
        paragraphs={[
          words(
            "Before you take tokens, pick the card that they are for. Tokens without a plan only run into the limit of ten.",
            "پیش از برداشتن ژتون، کارتی را که برایش جمع می‌کنید نشان کنید. ژتونِ بی‌نقشه تنها شما را به سقف ده ژتون می‌رساند.",
          ),
          words(
            "A few cheap cards pay for themselves, above all in the colours that the tiles and the dear cards ask for. But a game is short: by its middle, buy what scores.",
            "چند کارت ارزان بهای خود را درمی‌آورند، به‌ویژه در رنگ‌هایی که کاشی‌ها و کارت‌های گران می‌خواهند. ولی بازی کوتاه است: از میانهٔ آن، کارت امتیازدار بخرید.",
          ),
          words(
            "Look at what your rivals can afford. Reserving the card that one of them is saving for can cost them several turns.",
            "ببینید حریفان چه می‌توانند بخرند. رزرو کارتی که حریف برایش ژتون جمع کرده، چند نوبت او را عقب می‌اندازد.",
          ),
          isMarvel &&
            words(
              "Points alone do not win. Plan early for a level 3 card, and for the colour that you lack.",
              "امتیاز به‌تنهایی برنده‌تان نمی‌کند. از آغاز به فکر یک کارت سطح ۳ و رنگی که ندارید باشید.",
            ),
        ]}
      />
    </>
  );
}
