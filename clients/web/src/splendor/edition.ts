import { create } from "@bufbuild/protobuf";
import {
  Gem,
  OrientPower,
  SplendorCatalogueSchema,
  type Catalogue,
  type SplendorCard,
  type SplendorCatalogue,
  type SplendorCity,
  type SplendorNoble,
} from "croupier-client";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { isolated, listed, num, words } from "../language";
import { colourOf, counted, type TokenColour, type TokenCounts } from "./gems";
import { marvelName } from "./modules/marvel-names";
import { cities, marvel, orient } from "./modules/words";
import { say } from "./words";

/**
 * The components of one game, and the vocabulary that Splendor or Splendor: Marvel uses for them.
 */
export class SplendorEdition {
  readonly components: SplendorCatalogue;
  readonly colours: TokenColour[];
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

  noble(id: number): SplendorNoble | undefined {
    return this.components.nobles.find((noble) => noble.id === id);
  }

  /** The translated name of a card or a noble; empty if it has no name. */
  nameOf({ name }: { name: string }): string {
    return this.isMarvel ? marvelName(name) : name;
  }

  amount(colour: TokenColour, count: number): string {
    const { gems, several } = this.say;
    return `${num(count)} ${(count !== 1 && several[colour]) || gems[colour]}`;
  }

  gemsInWords(gems?: TokenCounts): string {
    return (
      listed(counted(gems).map(([colour, count]) => this.amount(colour, count))) || say.nothing
    );
  }

  /** Describes a card, as in "the level 1 ruby card (#28)". */
  theCard(id: number): string {
    const card = this.card(id);
    return card
      ? words("the ", "") + this.cardName(card)
      : words("card ", "کارت ") + say.id(num(id));
  }

  cityDemand({ prestige, demand, anyOtherColour }: SplendorCity): string {
    return listed([
      say.prestige(num(prestige)),
      counted(demand).length && this.gemsInWords(demand),
      anyOtherColour && cities.other(num(anyOtherColour)),
    ]);
  }

  cardName(card?: SplendorCard): string {
    const level = num(card?.level ?? 0);
    const kind = card?.bonus
      ? say.card(this.say.gems[colourOf(card.bonus)], level)
      : (card?.orient ? orient.card : say.level)(level);
    if (!card?.id) return kind;
    return `${kind} (${listed([card.name && isolated(this.nameOf(card)), say.id(num(card.id))])})`;
  }

  cardInWords(card: SplendorCard): string {
    if (!card.id) return this.cardName(card);
    const costs = card.power === OrientPower.PAID_WITH_CARDS ? orient.costsCards : say.costs;
    return listed([
      this.cardName(card),
      this.say.prestige(num(card.points)),
      costs(this.gemsInWords(card.cost)),
      ...(card.power ? [orient.powers[card.power]] : []),
      ...(card.avengersTags ? [marvel.tags(num(card.avengersTags))] : []),
    ]);
  }

  nobleInWords(noble: SplendorNoble): string {
    return listed([
      noble.name && isolated(this.nameOf(noble)),
      this.say.noble(this.gemsInWords(noble.demand)),
      this.say.prestige(num(noble.points)),
    ]);
  }
}

export const EditionContext = createContext(new SplendorEdition());
export const useEdition = (): SplendorEdition => useContext(EditionContext);
