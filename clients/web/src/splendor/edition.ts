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
import { componentName, isolated, listed, t } from "../language";
import { colourOf, counted, type TokenColour, type TokenCounts } from "./gems";
import { powerName } from "./rule-texts";

/** Marvel's own names for the colours that Splendor has too. */
const MARVEL_GEMS = { blue: "space", red: "reality", gold: "shield" } as const;

/**
 * The components of one game, and the vocabulary that Splendor or Splendor: Marvel uses for them.
 */
export class SplendorEdition {
  readonly components: SplendorCatalogue;
  readonly colours: TokenColour[];
  readonly isMarvel: boolean;
  /** The `$box` of a message whose words differ in Marvel. */
  readonly box: "marvel" | "base";

  constructor(catalogue?: Catalogue) {
    const game = catalogue?.game;
    this.components = game?.case === "splendor" ? game.value : create(SplendorCatalogueSchema);
    this.colours = this.components.colours.map(colourOf);
    this.isMarvel = this.components.colours.includes(Gem.PURPLE);
    this.box = this.isMarvel ? "marvel" : "base";
  }

  card(id: number): SplendorCard | undefined {
    return this.components.cards.find((card) => card.id === id);
  }

  noble(id: number): SplendorNoble | undefined {
    return this.components.nobles.find((noble) => noble.id === id);
  }

  /** The translated name of a card or a noble; empty if it has no name. */
  nameOf({ name }: { name: string }): string {
    return this.isMarvel ? componentName(name) : name;
  }

  private gemId(colour: TokenColour) {
    return this.isMarvel && colour in MARVEL_GEMS
      ? MARVEL_GEMS[colour as keyof typeof MARVEL_GEMS]
      : colour;
  }

  gem(colour: TokenColour): string {
    return t(`splendor-gem-${this.gemId(colour)}`);
  }

  amount(colour: TokenColour, count: number): string {
    return t(`splendor-amount-${this.gemId(colour)}`, { count });
  }

  gemsInWords(gems?: TokenCounts): string {
    return (
      listed(counted(gems).map(([colour, count]) => this.amount(colour, count))) ||
      t("splendor-nothing")
    );
  }

  prestige(count: number): string {
    return t(this.isMarvel ? "splendor-points" : "splendor-prestige", { count });
  }

  get nobles(): string {
    return t("splendor-nobles", { box: this.box });
  }

  cityDemand({ prestige, demand, anyOtherColour }: SplendorCity): string {
    return listed([
      this.prestige(prestige),
      ...counted(demand).map(([colour, count]) => this.amount(colour, count)),
      anyOtherColour && t("splendor-cities-other", { count: anyOtherColour }),
    ]);
  }

  /** Names a card with no article, as in "level 1 ruby card (#28)". */
  cardName(card?: SplendorCard): string {
    const level = card?.level ?? 0;
    const kind = card?.bonus
      ? t("splendor-card", { gem: this.gem(colourOf(card.bonus)), level })
      : t(card?.orient ? "splendor-orient-card" : "splendor-card-of-level", { level });
    if (!card?.id) return kind;
    return card.name
      ? t("splendor-card-with-name", { kind, name: isolated(this.nameOf(card)), id: card.id })
      : t("splendor-card-with-id", { kind, id: card.id });
  }

  cardInWords(card: SplendorCard): string {
    if (!card.id) return this.cardName(card);
    const isPaidWithCards = card.power === OrientPower.PAID_WITH_CARDS;
    return listed([
      this.cardName(card),
      this.prestige(card.points),
      t(isPaidWithCards ? "splendor-orient-costs-cards" : "splendor-costs", {
        cost: this.gemsInWords(card.cost),
      }),
      powerName(card.power),
      card.avengersTags && t("splendor-marvel-tags", { count: card.avengersTags }),
    ]);
  }

  /** Names a noble by its demand, with no article. */
  nobleKind(noble?: SplendorNoble): string {
    return t("splendor-noble", { box: this.box, demand: this.gemsInWords(noble?.demand) });
  }

  nobleInWords(noble: SplendorNoble): string {
    return listed([
      noble.name && isolated(this.nameOf(noble)),
      this.nobleKind(noble),
      this.prestige(noble.points),
    ]);
  }
}

export const EditionContext = createContext(new SplendorEdition());
export const useEdition = (): SplendorEdition => useContext(EditionContext);
