import { CardColour, type LegalMove, type View } from "croupier-client";
import { lesson, type TutorialLesson } from "../game";
import { words } from "../language";
import { ruleTexts } from "./rule-texts";
import { offerOf, paymentOf } from "./moves";

export function lessons(view: View, advised: LegalMove): TutorialLesson[] {
  if (view.table.case !== "sevenWonders") return [];
  const { hand, turn, cities } = view.table.value;
  const offer = offerOf(advised);
  const payment = paymentOf(offer);
  const built = cities[view.seat ?? 0]?.cards ?? [];
  const holds = (colour: CardColour) => hand.some((card) => card.colour === colour);
  return [
    lesson(
      "start",
      true,
      words(
        "You build a city, one card a turn, and pass the rest of your hand on. Tap the card with the star, read what appears below, and confirm with a button.",
        "شهری می‌سازید، هر نوبت با یک کارت، و بقیهٔ دستتان را به همسایه می‌دهید. روی کارت ستاره‌دار بزنید، توضیح پایین را بخوانید و با دکمه تأیید کنید.",
      ),
    ),
    lesson("trade", payment?.left || payment?.right, ruleTexts.trade),
    lesson("stages", offer?.case === "stage", ruleTexts.stages),
    lesson("coins", offer?.case === "discard", ruleTexts.coins),
    lesson(
      "chains",
      hand.some((card) => card.freeWith.some((id) => built.includes(id))),
      ruleTexts.chains,
    ),
    lesson(
      "goods",
      true,
      `${words("A card shows what it gives at the top, and its cost beneath. Those that glow, you can build.", "سود هر کارت در بالای آن است و هزینه‌اش زیر آن. کارت‌های درخشان را می‌توانید بسازید.")} ${ruleTexts.goods}`,
    ),
    lesson("shields", holds(CardColour.RED) || turn > 4, ruleTexts.shields),
    lesson("science", holds(CardColour.GREEN), ruleTexts.science),
    lesson("guilds", holds(CardColour.PURPLE), ruleTexts.guilds),
    lesson("goal", true, ruleTexts.goal),
    lesson("stages", true, ruleTexts.stages),
    lesson("trade", true, ruleTexts.trade),
    lesson("coins", true, ruleTexts.coins),
  ];
}
