import { isolated, t } from "../../language";

/** Draws a seat's stronghold pieces, on a card or in the seat's supply. */
export function Strongholds(props: { count: number; seat: number; names: string[] }) {
  const { count, seat, names } = props;
  if (!count) return null;
  const label = t("splendor-strongholds-count", { count, who: isolated(names[seat]) });
  return (
    <span class={`sp-towers sp-seat-${seat}`} role="img" aria-label={label}>
      {Array.from({ length: count }, () => (
        <svg viewBox="0 0 20 24">
          <path d="M2 1h4v3h2V1h4v3h2V1h4v7l-2 2v9l3 4H1l3-4v-9L2 8Z" />
        </svg>
      ))}
    </span>
  );
}
