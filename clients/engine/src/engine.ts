import { fromBinary } from "@bufbuild/protobuf";
import {
  GameInfoSchema,
  ViewSchema,
  type GameInfo,
  type View,
} from "../../typescript/src/gen/croupier/v1/game_pb.js";
import {
  refuseOthers,
  secretSeed,
  sentMove,
  sentSeed,
  sentText,
  sentView,
  type AnyMove,
  type Seed,
} from "./arguments.js";
import { Game } from "./game.js";
import type { Rules } from "./rules.js";

/** A game's options by name, as a session takes them. */
export type GameOptions = Record<string, unknown>;

/** The rules and bots of one game. Get one from `load`. */
export class Engine {
  /** The game's title, player counts, options, bots and levels. */
  readonly info: GameInfo;

  /** @internal */
  constructor(
    private readonly rules: Rules,
    name: string,
    private readonly module: string,
  ) {
    this.info = fromBinary(GameInfoSchema, rules.call({ info: name }));
  }

  /** Deals a game. With no seed and no deal, the shuffle is random. */
  newGame(
    players: number,
    { seed, deal, options, ...others }: { seed?: Seed; deal?: object; options?: GameOptions } = {},
  ): Game {
    refuseOthers(others, "seed, deal and options");
    const text = JSON.stringify({
      players,
      options: { ...(this.module && { modules: [this.module] }), ...options },
      seed: seed === undefined || seed === null ? undefined : sentSeed(seed),
      deal,
    });
    return new Game(this.rules, { setup: { game: this.info.name, text, fresh: secretSeed() } });
  }

  /** Replays a record, checking each move. */
  fromRecord(record: string | object): Game {
    return new Game(this.rules, { record: sentText(record) });
  }

  /** Checks a position, and deals its unknown cards from the seed or at random. */
  fromPosition(position: string | object, { seed, ...others }: { seed?: Seed } = {}): Game {
    refuseOthers(others, "seed");
    const start = { text: sentText(position), seed: sentSeed(seed ?? secretSeed()) };
    return new Game(this.rules, { position: start });
  }

  /**
   * A game that the view's seat cannot tell from the real one. Its hidden cards are made up, so show
   * a move in it by `preview`, not by `play`. `options` needs only any custom components.
   */
  fromView(
    view: View,
    { seed, options, ...others }: { seed?: Seed; options?: GameOptions } = {},
  ): Game {
    refuseOthers(others, "seed and options");
    const start = { ...shown(view, options), seed: sentSeed(seed ?? secretSeed()) };
    return new Game(this.rules, { view: start });
  }

  /**
   * The view after its seat's move, as far as that seat can tell. A card that the move turns up has
   * the id 0, and rivals' secret choices stay unrevealed.
   */
  preview(view: View, move: AnyMove, { options, ...others }: { options?: GameOptions } = {}): View {
    refuseOthers(others, "options");
    const preview = { ...shown(view, options), move: sentMove(move) };
    return fromBinary(ViewSchema, this.rules.call({ preview }));
  }

  /** Aborts all searches and ends their worker. A later search starts another. */
  close(): void {
    this.rules.searches.close();
  }
}

function shown(view: View, options: GameOptions | undefined) {
  return { view: sentView(view), options: options && JSON.stringify(options) };
}
