// Answers questions about games on standard input with the package's messages, for the Python tests
// to compare with the library's. Each line is the JSON of [receiver, method, arguments].
import { createInterface } from "node:readline";
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import * as croupier from "croupier-engine";

const schemaOf = (type) => croupier[`${type.split(".").at(-1)}Schema`];
const objects = [croupier];

function read(_, value) {
  if (!value?.$message) return value;
  return fromBinary(schemaOf(value.$message), Buffer.from(value.bytes, "base64"));
}

function write(_, value) {
  if (value?.$typeName) {
    const bytes = Buffer.from(toBinary(schemaOf(value.$typeName), value)).toString("base64");
    return { $message: value.$typeName, bytes };
  }
  return value?.newGame || value?.play ? { $object: objects.push(value) - 1 } : value;
}

for await (const line of createInterface({ input: process.stdin })) {
  const [receiver, method, given] = JSON.parse(line, read);
  try {
    console.log(JSON.stringify({ answer: await objects[receiver][method](...given) }, write));
  } catch (error) {
    const refusal = [error.code, croupier.reasonOf(error), croupier.causeOf(error)];
    console.log(JSON.stringify({ refusal }, write));
  }
}
