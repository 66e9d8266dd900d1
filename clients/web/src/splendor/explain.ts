/** The help text for each piece on a Splendor table: what the piece is and what it does. */
import {
  OrientPower,
  TradingPostPower,
  type SplendorCard,
  type SplendorView,
} from "croupier-client";
import { allOf, isolated, t } from "../language";
import type { PieceHelp } from "../tray";
import type { SplendorEdition } from "./edition";
import { colourOf, totalOf, type TokenColour } from "./gems";
import { goalOf, postDemand, postRule, powerRule } from "./rule-texts";

/** Explains the piece with this id, such as "card 17" or "held 0 red", to the viewer in `seat`. */
export function explain(
  piece: string,
  table: SplendorView,
  edition: SplendorEdition,
  names: string[],
  seat?: number,
): PieceHelp | undefined {
  const [kind, first = "", second = ""] = piece.split(" ");
  const id = Number(first);
  const { box } = edition;
  const [who, player] = [isolated(names[id]), table.players[id]];
  const ruleOfPost = (owner: number | undefined, post: TradingPostPower) =>
    table.players[owner ?? -1]?.posts.includes(post) &&
    t("splendor-help-has-post", { rule: postRule(post) });
  const ruleOfSpecial = (colour: TokenColour, owner?: number) =>
    (colour === "gold" && [
      t("splendor-rule-gold", { gold: edition.gem("gold") }),
      ruleOfPost(owner, TradingPostPower.DOUBLE_GOLD),
    ]) ||
    (colour === "time" && [t("splendor-rule-time")]);
  switch (kind) {
    case "card": {
      const card = edition.card(id);
      return card && explainCard(card, table, edition, names);
    }
    case "hidden":
      return {
        title: t("splendor-help-hidden-title", { who }),
        lines: [t("splendor-help-hidden")],
      };
    case "deck":
    case "orient": {
      const row = table.rows.find((row) => row.level === id && row.orient === (kind === "orient"));
      const title = t(row?.orient ? "splendor-orient-deck" : "splendor-deck", {
        level: id,
        size: row?.deckSize ?? 0,
      });
      return { title, lines: [t("splendor-rule-deck")] };
    }
    case "noble": {
      const noble = edition.noble(id);
      const reservedBy = table.nobles.find((each) => each.noble?.id === id)?.reservedBy;
      const lines = [
        t("splendor-rule-noble", { box }),
        reservedBy !== undefined &&
          t("splendor-help-noble-reserved", { name: isolated(names[reservedBy]) }),
      ];
      return noble && { title: edition.nobleInWords(noble), lines };
    }
    case "city": {
      const city = edition.components.cities.find((city) => city.id === id);
      return (
        city && {
          title: t("splendor-cities-city", { demand: edition.cityDemand(city) }),
          lines: [t("splendor-rule-city")],
        }
      );
    }
    case "post": {
      const post = edition.components.posts.find(({ power }) => power === id);
      return (
        post && {
          title: t("splendor-help-post", { demand: postDemand(post, edition) }),
          lines: [postRule(post.power), t("splendor-rule-post")],
        }
      );
    }
    case "token": {
      const colour = first as TokenColour;
      const taking = [t("splendor-rule-taking"), ruleOfPost(seat, TradingPostPower.THIRD_TOKEN)];
      return {
        title: t("splendor-help-bank", {
          tokens: edition.amount(colour, table.bank?.[colour] ?? 0),
        }),
        lines: [...(ruleOfSpecial(colour, seat) || taking), t("splendor-rule-limit")],
      };
    }
    case "held": {
      const colour = second as TokenColour;
      const special = ruleOfSpecial(colour, id);
      const held = { who, gem: edition.gem(colour), tokens: player?.tokens?.[colour] ?? 0 };
      if (special) return { title: t("splendor-help-held-tokens", held), lines: special };
      const cards = (player?.cards ?? []).filter((card) => {
        const gem =
          player?.jokers.find((joker) => joker.card === card)?.colour ?? edition.card(card)?.bonus;
        return gem && colourOf(gem) === colour;
      });
      const worth = (id: number) =>
        t("splendor-help-bought-card", {
          id,
          points: edition.prestige(edition.card(id)?.points ?? 0),
        });
      return {
        title: t("splendor-help-held", { ...held, bonuses: player?.bonuses?.[colour] ?? 0 }),
        lines: [
          cards.length && t("splendor-help-bought", { cards: allOf(cards.map(worth)) }),
          t("splendor-rule-bonus"),
        ],
      };
    }
    case "score": {
      const counts = { cards: player?.cards.length ?? 0, tokens: totalOf(player?.tokens) };
      return {
        title: t("of-player", { who, what: edition.prestige(player?.prestige ?? 0) }),
        lines: [
          table.cities.length
            ? t("splendor-help-counts", counts)
            : t("splendor-help-counts-with-nobles", {
                ...counts,
                box,
                nobles: player?.nobles.length ?? 0,
              }),
          goalOf(edition, table.target),
        ],
      };
    }
    case "gauntlet":
      return {
        title: t("of-player", { who, what: t("splendor-marvel-gauntlet") }),
        lines: [
          goalOf(edition, table.target),
          t("splendor-rule-time"),
          t("splendor-rule-avengers"),
        ],
      };
    case "towers":
      return {
        title: t("splendor-strongholds-count", { count: player?.strongholds ?? 0, who }),
        lines: [t("splendor-rule-strongholds"), t("splendor-rule-extra-purchase")],
      };
    case "powers":
      return {
        title: t("of-player", { who, what: t("splendor-orient-title") }),
        lines: [
          player?.goldCards && powerRule(OrientPower.GOLD),
          player?.jokers.length && powerRule(OrientPower.JOKER),
        ],
      };
  }
}

function explainCard(
  card: SplendorCard,
  table: SplendorView,
  edition: SplendorEdition,
  names: string[],
): PieceHelp {
  const offer = table.rows.flatMap((row) => row.offers).find((each) => each.card?.id === card.id);
  const cost = edition.gemsInWords(card.cost);
  const isPlain = card.bonus && card.power !== OrientPower.DOUBLE;
  return {
    title: edition.cardName(card),
    lines: [
      t(
        card.power === OrientPower.PAID_WITH_CARDS
          ? "splendor-help-cost-in-cards"
          : "splendor-help-cost",
        { cost },
      ),
      powerRule(card.power),
      card.points && t("splendor-help-points", { points: edition.prestige(card.points) }),
      isPlain && t("splendor-help-bonus", { gem: edition.gem(colourOf(card.bonus)) }),
      card.avengersTags && t("splendor-help-tags", { count: card.avengersTags }),
      card.avengersTags && t("splendor-rule-avengers"),
      edition.isMarvel && card.level === 3 && t("splendor-rule-time"),
      offer?.strongholds &&
        t("splendor-help-guarded", { guard: isolated(names[offer.strongholdSeat]) }),
    ],
  };
}
