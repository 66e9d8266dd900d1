import type { SplendorView } from "croupier-client";
import { useEdition } from "../edition";
import { GemCounts, Owner } from "../pieces";
import { posts } from "./words";

export function TradingPosts({ table, names }: { table: SplendorView; names: string[] }) {
  const { components } = useEdition();
  if (!components.posts.length) return null;
  return (
    <div class="sp-posts" role="group" aria-label={posts.title}>
      {components.posts.map(({ power, demand, needsANoble }) => (
        <div class="sp-post">
          <span>
            <GemCounts gems={demand} /> {needsANoble && posts.andNoble}
          </span>
          {posts.powers[power]}
          {table.players.map(
            (player, seat) => player.posts.includes(power) && <Owner seat={seat} names={names} />,
          )}
        </div>
      ))}
    </div>
  );
}
