// Bundles the explorer into one page, with the licences of what it bundles.
import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const bundle = (entry) =>
  buildSync({ entryPoints: [entry], bundle: true, minify: true, target: "es2022", write: false, metafile: true });

const script = bundle("src/main.ts");
const packages = new Set(Object.keys(script.metafile.inputs).map((path) => path.match(/^node_modules\/([^/]+)/)?.[1]));
const notices = [...packages]
  .filter(Boolean)
  .sort()
  .map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
const parts = {
  style: bundle("src/style.css").outputFiles[0].text,
  script: script.outputFiles[0].text,
  notices: [`wend\n\n${readFileSync("../LICENSE", "utf8")}`, ...notices].join("\n"),
};
const page = readFileSync("src/page.html", "utf8").replace(/\/\*(style|script|notices)\*\//g, (_, name) => parts[name]);
writeFileSync("../render/internal/explorer/page.html", page);
