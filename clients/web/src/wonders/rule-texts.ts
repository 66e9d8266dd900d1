import { WonderPower, type SevenWondersEffect } from "croupier-client";
import { enumName, t } from "../language";

/** The rule that a beginner needs to understand an effect. */
export function ruleOfEffect({ kind }: SevenWondersEffect): string {
  switch (kind.case) {
    case "makes":
      return t("wonders-rule-goods");
    case "makesOneOf":
      return t("wonders-rule-one-of");
    case "coins":
    case "coinsPer":
      return t("wonders-rule-income");
    case "discount":
    case "shields":
    case "science":
      return t(`wonders-rule-${kind.case}`);
    case "power":
      return t(`wonders-power-rule-${enumName(WonderPower, kind.value)}`);
    default:
      return t("wonders-rule-points");
  }
}
