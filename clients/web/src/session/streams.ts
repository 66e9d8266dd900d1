/**
 * A browser opens at most six connections to a server for all its tabs, and each watch holds one.
 * So only this many of the most recently used tabs keep a watch open, and the other tabs poll.
 */
const MOST_STREAMS = 3;

export class TabStreamLimiter {
  private readonly channel = new BroadcastChannel("croupier.streams");
  private readonly tab = Math.random();
  /** The ids of the tabs that have claimed a stream more recently than this tab. */
  private readonly ahead = new Set<number>();

  /** `onChange` is called when `mayStream` changes. */
  constructor(
    private readonly onChange: () => void,
    signal: AbortSignal,
  ) {
    this.channel.onmessage = ({ data }: MessageEvent<{ tab: number; wants: boolean }>) =>
      this.change(() => (data.wants ? this.ahead.add(data.tab) : this.ahead.delete(data.tab)));
    const claim = () => {
      this.tell(true);
      this.change(() => this.ahead.clear());
    };
    for (const use of ["focus", "pointerdown", "keydown"]) {
      addEventListener(use, claim, { signal });
    }
    addEventListener("pagehide", () => this.tell(false), { signal });
    signal.addEventListener("abort", () => {
      this.tell(false);
      this.channel.close();
    });
    claim();
  }

  get mayStream(): boolean {
    return this.ahead.size < MOST_STREAMS;
  }

  private tell(wants: boolean): void {
    this.channel.postMessage({ tab: this.tab, wants });
  }

  private change(apply: () => void): void {
    const before = this.mayStream;
    apply();
    if (this.mayStream !== before) this.onChange();
  }
}
