// Runs the tests in test/, or those whose files' names hold an argument, against the command as it now builds.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { buildSync } from "esbuild";

// It lies within node_modules, so that the bundles find their packages.
const scratch = resolve("node_modules/.cache/wend-tests");
rmSync(scratch, { recursive: true, force: true });
mkdirSync(scratch, { recursive: true });

const wend = process.env.WEND ?? `${scratch}/wend`;
if (!process.env.WEND) execFileSync("go", ["build", "-o", wend, "../cmd/wend"], { stdio: "inherit" });

const names = readdirSync("test").filter((name) => name.endsWith(".test.ts") && name.includes(process.argv[2] ?? ""));
const entryPoints = names.map((name) => `test/${name}`);
buildSync({
  entryPoints,
  outdir: scratch,
  bundle: true,
  platform: "node",
  packages: "external",
  sourcemap: "inline",
  outExtension: { ".js": ".mjs" },
  format: "esm",
});

const bundles = names.map((name) => `${scratch}/${name.replace(/ts$/, "mjs")}`);
const flags = [
  "--enable-source-maps",
  "--test",
  "--test-reporter=spec",
  "--test-concurrency=2",
  ...process.argv.slice(3),
];
const env = { ...process.env, WEND: wend, SCRATCH: scratch };
process.exitCode = spawnSync(process.execPath, [...flags, ...bundles], { stdio: "inherit", env }).status ?? 1;
