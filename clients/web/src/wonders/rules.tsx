import { CardColour, type SevenWondersCard } from "croupier-client";
import { Chapter } from "../chapter";
import { num, present, words } from "../language";
import type { ExampleOpening } from "../server";
import { MANUFACTURED, RAW } from "./effects";
import { Icon } from "./icons";
import { ruleTexts } from "./rule-texts";
import { boxOf } from "./moves";
import { Card, cardsOf, Wonder } from "./pieces";
import { say } from "./words";

export function Rules({ view, catalogue }: ExampleOpening) {
  const box = boxOf(catalogue);
  if (view.table.case !== "sevenWonders" || !box) return null;
  const { edition, houseRules, cities } = view.table.value;
  const shown = (cards: (SevenWondersCard | undefined)[]) =>
    present(cards).map((card) => <Card card={card} box={box} />);
  const ofColour = (colour: CardColour, count = 1) =>
    box.cards.filter((card) => card.colour === colour).slice(0, count);
  const named = (...names: string[]) =>
    names.map((name) => box.cards.find((card) => card.name === name));
  const chained = box.cards.find((card) => card.colour === CardColour.BLUE && card.freeWith.length);
  const wonder = box.boards.find(({ name }) => name.startsWith("Rhodos"));
  const { rawLeft = 0, manufacturedLeft = 0 } = cities[0]?.prices ?? {};
  const [raw, made] = [say.coins(num(rawLeft)), say.coins(num(manufacturedLeft))];
  return (
    <>
      {edition > 0 && (
        <Chapter
          title={words("The second edition", "نسخهٔ دوم")}
          paragraphs={[
            words(
              "The game is the same, with some new cards and costs, and boards that have a day and a night side. Olympia makes certain cards free, and no longer copies a guild. Tap a stage at the table to read its power.",
              "بازی همان است، با چند کارت و هزینهٔ تازه و صفحه‌هایی که روی روز و شب دارند. المپیا برخی کارت‌ها را رایگان می‌کند و دیگر از صنف همسایه تقلید نمی‌کند. سر میز روی هر مرحله بزنید تا قدرتش را بخوانید.",
            ),
          ]}
        >
          {shown(named("Well", "Castrum", "Ludus", "Decorators Guild"))}
        </Chapter>
      )}
      <Chapter
        title={words("The aim", "هدف بازی")}
        paragraphs={[
          `${words("Each player builds a city around a wonder, starts with 3 coins, and is dealt seven cards in each age.", "هر بازیکن شهری گرد یک بنای شگفت می‌سازد، با ۳ سکه آغاز می‌کند و در هر دوران هفت کارت می‌گیرد.")} ${ruleTexts.turn}`,
          words(
            "Hands pass left in ages 1 and 3, and right in age 2. The seventh card of an age is discarded. A city never has two cards of one name.",
            "دست‌ها در دوران ۱ و ۳ به چپ و در دوران ۲ به راست می‌روند. کارت هفتم هر دوران دور انداخته می‌شود. هیچ شهری دو کارت هم‌نام ندارد.",
          ),
          ruleTexts.goal,
        ]}
      />
      <Chapter
        title={words("Goods and trade", "کالا و دادوستد")}
        paragraphs={[
          `${words("A card shows what it gives at the top, and its cost beneath. Brown cards make the four raw goods, and grey cards the three manufactured ones.", "سود هر کارت در بالای آن است و هزینه‌اش زیر آن. کارت‌های قهوه‌ای چهار مادهٔ خام را تولید می‌کنند و کارت‌های خاکستری سه کالای ساخته را.")} ${ruleTexts.goods}`,
          `${ruleTexts.trade} ${words(`A raw good costs ${raw}, and a manufactured one ${made}. Some yellow cards lower these prices.`, `هر مادهٔ خام ${raw} و هر کالای ساخته ${made} است. برخی کارت‌های زرد این بها را کم می‌کنند.`)}`,
          houseRules &&
            words(
              "Under this table's house rules, a discount takes 1 coin off the price, and the two Trading Posts swap sides.",
              "در قوانین خانگی این میز، هر تخفیف ۱ سکه از بها کم می‌کند و سمت دو تجارتخانه جابه‌جا می‌شود.",
            ),
          words(
            "Your board makes one good from the start. A slash between goods means one of them, chosen anew each turn. What you gain in a turn, coins or cards, you can use only from the next.",
            "صفحهٔ شما از آغاز یک کالا تولید می‌کند. خط کج میان کالاها یعنی یکی از آن‌ها، به انتخاب شما در هر نوبت. سکه یا کارتی را که در یک نوبت به دست می‌آورید تنها از نوبت بعد می‌توانید به کار ببرید.",
          ),
          ruleTexts.coins,
        ]}
      >
        {[...RAW, ...MANUFACTURED].map((good) => (
          <figure>
            <Icon name={good} />
            <figcaption>{say.goods[good]}</figcaption>
          </figure>
        ))}
      </Chapter>
      <Chapter
        title={words("Blue cards and chains", "کارت‌های آبی و زنجیرها")}
        paragraphs={[
          `${words("Blue cards simply score what they show.", "کارت‌های آبی همان امتیازی را دارند که رویشان آمده است.")} ${ruleTexts.chains}`,
        ]}
      >
        {shown([...cardsOf(box, chained?.freeWith ?? []), chained])}
      </Chapter>
      <Chapter title={words("Your wonder", "بنای شما")} paragraphs={[ruleTexts.stages]}>
        {wonder && <Wonder board={wonder} built={1} />}
      </Chapter>
      <Chapter
        title={words("Red cards: conflicts", "کارت‌های قرمز: نبرد")}
        paragraphs={[ruleTexts.shields]}
      >
        {shown(named("Stockade", "Walls", "Arsenal"))}
      </Chapter>
      <Chapter
        title={words("Green cards: science", "کارت‌های سبز: دانش")}
        paragraphs={[ruleTexts.science]}
      >
        {shown(named("Workshop", "Scriptorium", "Apothecary"))}
      </Chapter>
      <Chapter
        title={words("Yellow and purple cards", "کارت‌های زرد و بنفش")}
        paragraphs={[
          words(
            "Yellow cards bring coins, goods or cheaper trade, and in age 3 points. Arrows on a card point at the neighbours that it concerns.",
            "کارت‌های زرد سکه، کالا یا دادوستد ارزان‌تر می‌آورند و در دوران ۳ امتیاز. پیکان‌های روی کارت همسایه‌هایی را نشان می‌دهند که کارت به آن‌ها مربوط است.",
          ),
          ruleTexts.guilds,
        ]}
      >
        {shown([...named("Tavern", "Marketplace"), ...ofColour(CardColour.PURPLE)])}
      </Chapter>
      <Chapter
        title={words("Playing well", "چگونه خوب بازی کنیم")}
        paragraphs={[
          words(
            "In age 1, get the goods that your wonder needs and that your neighbours do not sell. Most points come later.",
            "در دوران ۱ کالاهایی را بگیرید که بنایتان می‌خواهد و همسایه‌ها نمی‌فروشند. بیشتر امتیازها بعداً می‌آید.",
          ),
          words(
            "One shield more than a neighbour wins as much as five more. Science is the opposite: it pays only if you take a lot of it.",
            "یک سپر بیشتر از همسایه همان‌قدر می‌برد که پنج سپر بیشتر. دانش وارونهٔ این است: تنها وقتی می‌ارزد که بسیار از آن بگیرید.",
          ),
          words(
            "See what you pass on. A card that would suit your neighbour too well is the one to put under your wonder.",
            "ببینید چه چیزی را رد می‌کنید. کارتی که زیادی به کار همسایه می‌آید همانی است که باید زیر بنایتان برود.",
          ),
        ]}
      />
    </>
  );
}
