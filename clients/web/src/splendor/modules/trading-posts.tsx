import type { SplendorView, TradingPost } from "croupier-client";
import type { ComponentChildren } from "preact";
import { t } from "../../language";
import { Piece } from "../choices";
import { useEdition } from "../edition";
import type { SplendorBoardState } from "../offers";
import { GemCounts, Owner } from "../pieces";
import { postName } from "../rule-texts";

export function Post({ post, children }: { post: TradingPost; children?: ComponentChildren }) {
  return (
    <span class="sp-post">
      <span>
        <GemCounts gems={post.demand} /> {post.needsANoble && t("splendor-posts-and-noble")}
      </span>
      {postName(post.power)}
      {children}
    </span>
  );
}

export function TradingPosts({
  table,
  choosing,
}: {
  table: SplendorView;
  choosing: SplendorBoardState;
}) {
  const { components } = useEdition();
  if (!components.posts.length) return null;
  return (
    <div class="sp-posts" role="group" aria-label={t("splendor-posts-title")}>
      {components.posts.map((post) => (
        <Piece id={`post ${post.power}`} choosing={choosing}>
          <Post post={post}>
            {table.players.map(
              (player, seat) =>
                player.posts.includes(post.power) && (
                  <Owner seat={seat} names={choosing.board.names} />
                ),
            )}
          </Post>
        </Piece>
      ))}
    </div>
  );
}
