/** The exports of `core_rs/wasm/src/host.rs`. */
interface Exports {
  memory: WebAssembly.Memory;
  main(): void;
  input(length: number): number;
  call(): void;
  set_network(): void;
}

/** How a call ended: with its answer, with an encoded `Refusal`, or with a bug's description. */
export type Outcome = { answer: Uint8Array } | { refusal: Uint8Array } | { crash: string };

const encoder = new TextEncoder();

/** A running module. After a crash, whose damage is unknown, the next call starts it anew. */
export class Instance {
  private exports: Exports | undefined;
  private outcome: Outcome | undefined;
  private network: Uint8Array | undefined;
  private hasNetwork = false;

  constructor(private readonly module: WebAssembly.Module) {}

  /** Answers a call of `core_rs/wire/src/calls/`, given as JSON. A network need be given once. */
  call(json: string, network?: Uint8Array): Outcome {
    this.network ??= network;
    const set = this.network && !this.hasNetwork ? this.setNetwork(this.network) : undefined;
    return set && !this.hasNetwork ? set : this.run("call", encoder.encode(json));
  }

  setNetwork(network: Uint8Array): Outcome {
    const outcome = this.run("set_network", network);
    this.hasNetwork = "answer" in outcome;
    return outcome;
  }

  private run(name: "call" | "set_network", input: Uint8Array): Outcome {
    let crash = "the module gave no answer";
    try {
      const exports = this.exports ?? this.start();
      // Making room may grow the memory, which replaces its buffer.
      const start = exports.input(input.length) >>> 0;
      new Uint8Array(exports.memory.buffer, start, input.length).set(input);
      exports[name]();
    } catch (error) {
      [this.exports, this.hasNetwork, crash] = [undefined, false, String(error)];
    }
    const outcome = this.outcome ?? { crash };
    this.outcome = undefined;
    return outcome;
  }

  private start(): Exports {
    const receiver = (read: (bytes: Uint8Array) => Outcome) => (start: number, length: number) => {
      this.outcome = read(new Uint8Array(exports.memory.buffer, start >>> 0, length).slice());
    };
    const host = {
      now_ms: () => performance.now(),
      answer: receiver((answer) => ({ answer })),
      refuse: receiver((refusal) => ({ refusal })),
      panicked: receiver((text) => ({ crash: new TextDecoder().decode(text) })),
    };
    const exports = new WebAssembly.Instance(this.module, { host }).exports as unknown as Exports;
    exports.main();
    return (this.exports = exports);
  }
}
