import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { TestContext } from "node:test";
import { unpack } from "../src/model/data";
import { Session } from "../src/model/session";
import { oracleAt } from "../src/server";

const WEND = process.env.WEND ?? "wend";
export const folder = mkdtempSync(join(process.env.SCRATCH ?? ".", "files-"));

export const ROMANIA = `${resolve("../docs/romania.dot")} --from Arad --to Bucharest --cost km --estimate h`;

/** Runs a command line, whose words hold no spaces. */
export function wend(line: string): string {
  return execFileSync(WEND, line.split(" "), { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 });
}

/** Writes a file beside the others, and returns its name. */
export function save(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return name;
}

export const example = (name: string): string => save(`${name}.star`, wend(`example ${name}`));

const pages = new Map<string, string>();

/** The path of a puzzle's page. */
export function pageOf(puzzle: string): string {
  const path = pages.get(puzzle) ?? join(folder, `${pages.size}.html`);
  if (!pages.has(puzzle)) wend(`graph ${puzzle} -o ${path}`);
  pages.set(puzzle, path);
  return path;
}

export async function sessionOf(puzzle: string): Promise<Session> {
  const packed = readFileSync(pageOf(puzzle), "utf8").match(/<script id="data"[^>]*>([^<]*)/)?.[1];
  return new Session(await unpack(packed ?? ""));
}

/** Serves a puzzle until it is stopped or a test ends. */
export async function startServer(t: TestContext, puzzle: string, port = "0") {
  const server = spawn(WEND, `serve ${puzzle} --port ${port} --json`.split(" "), { cwd: folder, stdio: "pipe" });
  t.after(() => server.kill());
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), once(server, "exit")]);
  const url: string = JSON.parse(line).url;
  return { url, stop: () => Promise.all([once(server, "exit"), server.kill()]) };
}

/** Serves a puzzle until a test ends, and returns its address. */
export const serve = async (t: TestContext, puzzle: string): Promise<string> => (await startServer(t, puzzle)).url;

export async function liveSession(address: string): Promise<Session> {
  const data = await (await fetch(`${address}graph`)).json();
  return new Session(data, oracleAt(address, data.edition));
}

export function stateOf({ graph }: Session, label: string): number {
  if (!graph.labels.includes(label)) throw new Error(`no state is called ${label}`);
  return graph.labels.indexOf(label);
}

/** Plays the moves with these names, or to the states with these labels. */
export async function play(session: Session, ...names: string[]): Promise<void> {
  const { graph } = session;
  for (const name of names) {
    await session.open([session.state]);
    const moves = graph.movesFrom(session.state);
    const move = moves.find((move) => [graph.names[move], graph.labels[graph.target[move]]].includes(name));
    if (move === undefined) throw new Error(`${name} is not among ${moves.map((move) => graph.names[move])}`);
    await session.play(move);
  }
}

/** Numbers from 0 to 1 that are the same on every run. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A graph file with one-way edges, whose costs often tie and whose estimates need not be consistent. */
export function randomGraph(seed: number): string {
  const random = seeded(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const nodes = Array.from({ length: 14 }, (_, i) => `n${i} [h=${i === 13 ? 0 : below(4) / 10}]`);
  const edges = Array.from({ length: 44 }, (_, i) => {
    const [from, to] = i < 13 ? [i, i + 1] : [below(14), below(14)];
    return `n${from} -> n${to} [km=${(1 + below(5)) / 10}]`;
  });
  const file = save(`random${seed}.dot`, `digraph { ${[...nodes, ...edges].join("; ")} }`);
  return `${file} --from n0 --to n13 --cost km --estimate h`;
}
