import { CardColour, type LegalMove, type View } from "croupier-client";
import { lesson, type TutorialLesson } from "../game";
import { t } from "../language";
import { offerOf, paymentOf } from "./moves";

export function lessons(view: View, advised: LegalMove): TutorialLesson[] {
  if (view.table.case !== "sevenWonders") return [];
  const { hand, turn, cities } = view.table.value;
  const offer = offerOf(advised);
  const payment = paymentOf(offer);
  const built = cities[view.seat ?? 0]?.cards ?? [];
  const holds = (colour: CardColour) => hand.some((card) => card.colour === colour);
  return [
    lesson("start", true, t("wonders-lesson-start")),
    lesson("trade", payment?.left || payment?.right, t("wonders-rule-trade")),
    lesson("stages", offer?.case === "stage", t("wonders-rule-stages")),
    lesson("coins", offer?.case === "discard", t("wonders-rule-coins")),
    lesson(
      "chains",
      hand.some((card) => card.freeWith.some((id) => built.includes(id))),
      t("wonders-rule-chains"),
    ),
    lesson("goods", true, `${t("wonders-lesson-cards")} ${t("wonders-rule-goods")}`),
    lesson("shields", holds(CardColour.RED) || turn > 4, t("wonders-rule-shields")),
    lesson("science", holds(CardColour.GREEN), t("wonders-rule-science")),
    lesson("guilds", holds(CardColour.PURPLE), t("wonders-rule-guilds")),
    lesson("goal", true, t("wonders-rule-goal")),
    lesson("stages", true, t("wonders-rule-stages")),
    lesson("trade", true, t("wonders-rule-trade")),
    lesson("coins", true, t("wonders-rule-coins")),
  ];
}
