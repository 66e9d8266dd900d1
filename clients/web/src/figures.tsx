/** The tables of tournaments and ladders. */
import type { ComponentChildren } from "preact";
import { num, t, type MessageId } from "./language";

type Unprefixed<Id> = Id extends `column-${infer Name}` ? Name : never;
export type Column = Unprefixed<MessageId>;

interface RatingInterval {
  rating: number;
  ratingLow: number;
  ratingHigh: number;
}

/** Gives a rating's horizontal place in a plot. */
type Scale = (rating: number) => number;

/** A table that scrolls sideways by itself where the screen is too narrow for it. */
export function Figures(props: { label: string; columns: Column[]; children: ComponentChildren }) {
  return (
    <div class="scrolls" role="region" tabIndex={0} aria-label={props.label}>
      <table class="figures" data-standings>
        <thead>
          <tr>
            {props.columns.map((column) => (
              <th scope="col">{t(`column-${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}

export function intervalScale(ratings: RatingInterval[]): Scale {
  const low = Math.min(...ratings.map((row) => row.ratingLow));
  const span = Math.max(...ratings.map((row) => row.ratingHigh)) - low || 1;
  return (rating) => 4 + (152 * (rating - low)) / span;
}

/** Two cells: a rating with its margin, and a plot of its interval. */
export function RatingCells({ rating: row, scale }: { rating: RatingInterval; scale: Scale }) {
  const whole = (rating: number) => num(Math.round(rating));
  return (
    <>
      <td>
        <bdi>
          {whole(row.rating)} ±{whole((row.ratingHigh - row.ratingLow) / 2)}
        </bdi>
      </td>
      <td>
        <svg
          class="interval"
          viewBox="0 0 160 12"
          role="img"
          aria-label={`${whole(row.ratingLow)} – ${whole(row.ratingHigh)}`}
        >
          <path d={`M${scale(row.ratingLow)} 6H${scale(row.ratingHigh)}`} />
          <circle cx={scale(row.rating)} cy="6" r="3" />
        </svg>
      </td>
    </>
  );
}
