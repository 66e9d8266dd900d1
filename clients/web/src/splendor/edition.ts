import { create } from "@bufbuild/protobuf";
import {
  Gem,
  OrientPower,
  SplendorCatalogueSchema,
  type Catalogue,
  type Gems,
  type SplendorCard,
  type SplendorCatalogue,
  type SplendorNoble,
} from "croupier-client";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { isolated, listed } from "../board-controls";
import { num } from "../language";
import { colourOf, counted, type Colour } from "./gems";
import { marvel, orient } from "./modules/words";
import { say } from "./words";

/** The components of one table, and what Splendor or Marvel calls them. */
export class Edition {
  readonly components: SplendorCatalogue;
  readonly colours: Colour[];
  readonly isMarvel: boolean;
  readonly say: typeof say;

  constructor(catalogue?: Catalogue) {
    const game = catalogue?.game;
    this.components = game?.case === "splendor" ? game.value : create(SplendorCatalogueSchema);
    this.colours = this.components.colours.map(colourOf);
    this.isMarvel = this.components.colours.includes(Gem.PURPLE);
    this.say = this.isMarvel
      ? { ...say, ...marvel.instead, gems: { ...say.gems, ...marvel.instead.gems } }
      : say;
  }

  card(id: number): SplendorCard | undefined {
    return this.components.cards.find((card) => card.id === id);
  }

  gemsInWords(gems?: Gems): string {
    const parts = counted(gems).map(([colour, count]) => `${num(count)} ${this.say.gems[colour]}`);
    return listed(parts) || say.nothing;
  }

  cardName(card?: SplendorCard): string {
    const level = num(card?.level ?? 0);
    const kind = card?.bonus
      ? say.card(this.say.gems[colourOf(card.bonus)], level)
      : (card?.orient ? orient.card : say.level)(level);
    if (!card?.id) return kind;
    return `${kind} (${listed([...(card.name ? [isolated(card.name)] : []), say.id(num(card.id))])})`;
  }

  cardInWords(card: SplendorCard): string {
    if (!card.id) return this.cardName(card);
    const costs = card.power === OrientPower.PAID_WITH_CARDS ? orient.costsCards : say.costs;
    return listed([
      this.cardName(card),
      say.prestige(num(card.points)),
      costs(this.gemsInWords(card.cost)),
      ...(card.power ? [orient.powers[card.power]] : []),
      ...(card.avengersTags ? [marvel.tags(num(card.avengersTags))] : []),
    ]);
  }

  nobleInWords(noble: SplendorNoble): string {
    return listed([
      ...(noble.name ? [isolated(noble.name)] : []),
      this.say.noble(this.gemsInWords(noble.demand)),
      say.prestige(num(noble.points)),
    ]);
  }
}

export const EditionContext = createContext(new Edition());
export const useEdition = (): Edition => useContext(EditionContext);
