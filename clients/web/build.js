// Bundles the table into the folder given.
import { build } from "esbuild";

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: {
    app: "src/main.tsx",
    style: "src/style.css",
    index: "src/index.html",
    icon: "src/icon.svg",
  },
  loader: { ".html": "copy", ".svg": "copy", ".ftl": "text" },
  outdir: process.argv[2],
  banner: {
    js: "/* Generated from clients/web. Holds Preact (MIT), Connect and Fluent (Apache-2.0), and protobuf-es (Apache-2.0, BSD-3-Clause). */",
    css: "/* Generated from clients/web. */",
  },
  bundle: true,
  external: ["ws"], // The client loads it only in Node.
  minify: true,
  format: "esm",
  charset: "utf8",
  target: "es2022",
  logLevel: "warning",
});
