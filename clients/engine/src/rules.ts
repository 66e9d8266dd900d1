import { answerOf, unavailable } from "./errors.js";
import type { GameFiles } from "./games.js";
import { Instance } from "./instance.js";
import type { Platform } from "./platform.js";
import { SearchQueue } from "./searches.js";

/** One game's module: an instance on this thread for the rules, and one in a worker for bots. */
export class Rules {
  private readonly instance: Instance;
  readonly searches: SearchQueue;
  private network: Promise<Uint8Array> | undefined;

  private constructor(
    private readonly module: WebAssembly.Module,
    private readonly networkFile: URL | undefined,
    private readonly platform: Platform,
    folder: URL | undefined,
  ) {
    this.instance = new Instance(module);
    this.searches = new SearchQueue(() => platform.startWorker(folder));
  }

  static async load(files: GameFiles, platform: Platform, folder?: URL): Promise<Rules> {
    try {
      const module = await WebAssembly.compile(await platform.read(files.rules));
      return new Rules(module, files.network, platform, folder);
    } catch (error) {
      throw unavailable(files.rules.href, error);
    }
  }

  call(call: object): Uint8Array {
    return answerOf(this.instance.call(JSON.stringify(call)));
  }

  async search(call: object, bot: string, signal?: AbortSignal): Promise<Uint8Array> {
    const [usesNetwork] = this.call({ usesNetwork: bot });
    const job = { module: this.module, call: JSON.stringify(call) };
    const prepare = async () => ({
      ...job,
      network: usesNetwork ? await this.fetchNetwork() : undefined,
    });
    return answerOf(await this.searches.run(prepare, signal));
  }

  private fetchNetwork(): Promise<Uint8Array> | undefined {
    const file = this.networkFile;
    if (!file) return undefined;
    const checked = async () => {
      const network = await this.platform.read(file);
      // Many servers answer a wrong path with a page. A spare instance finds that out.
      answerOf(new Instance(this.module).setNetwork(network));
      return network;
    };
    return (this.network ??= checked().catch((error: unknown) => {
      this.network = undefined;
      throw unavailable(file.href, error);
    }));
  }
}
