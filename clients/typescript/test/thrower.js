// A bot that throws at every turn. Its error message reports the options and time that it was
// given.
import { runBot } from "croupier-client/bot";

const [address, token] = process.argv.slice(2);
const choose = ({ options, secondsLeft }) => {
  throw new Error(`max_rounds ${options.max_rounds}, seconds ${secondsLeft}`);
};
await runBot({ choose }, { address, token, version: "thrower" });
