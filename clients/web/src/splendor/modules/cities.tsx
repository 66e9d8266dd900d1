import type { SplendorCity, SplendorView } from "croupier-client";
import { num, t } from "../../language";
import { Piece } from "../choices";
import { useEdition } from "../edition";
import type { SplendorBoardState } from "../offers";
import { GemCounts, Owner } from "../pieces";

const SKYLINE =
  "M0 70V48H10V36L16 28 22 36V50H34V40H44V26Q38 16 52 9V2H54V9Q68 16 62 26V44H72V22L77 10 82 22V46H92V38H100V70Z";

export function City({ city }: { city: SplendorCity }) {
  const demand = useEdition().cityDemand(city);
  return (
    <span class="sp-city" role="img" aria-label={t("splendor-cities-city", { demand })}>
      <svg class="sp-art" viewBox="0 0 100 70" preserveAspectRatio="xMidYMax slice">
        <path d={SKYLINE} />
      </svg>
      <b>{num(city.prestige)}</b>
      <GemCounts gems={city.demand}>
        {city.anyOtherColour > 0 && <span class="sp-count">= {num(city.anyOtherColour)}</span>}
      </GemCounts>
    </span>
  );
}

export function Cities({ table, choosing }: { table: SplendorView; choosing: SplendorBoardState }) {
  if (!table.cities.length) return null;
  return (
    <div class="sp-nobles sp-cities" role="group" aria-label={t("splendor-cities-title")}>
      {table.cities.map(
        ({ city, owner }) =>
          city && (
            <Piece key={city.id} id={`city ${city.id}`} choosing={choosing}>
              <City city={city} />
              {owner !== undefined && <Owner seat={owner} names={choosing.board.names} />}
            </Piece>
          ),
      )}
    </div>
  );
}
