import assert from "node:assert/strict";
import { test } from "node:test";
import type { Session } from "../src/model/session";
import { methodsFor } from "../src/model/watch";
import { example, liveSession, ROMANIA, randomGraph, serve, sessionOf, stateOf, wend } from "./wend";

async function compareWithGo(session: Session, puzzle: string, skipped: string[] = []): Promise<void> {
  const { graph } = session;
  const methods = [...methodsFor(graph)].flatMap(([method, obstacle]) =>
    obstacle || skipped.includes(method) ? [] : method,
  );
  assert.ok(methods.length >= 2);
  for (const method of methods) {
    const go = JSON.parse(wend(`solve ${puzzle} --method ${method} --json${session.isGame ? "" : " --trace"}`));
    await session.search(method);
    const { taken = [], route = [], value = 0 } = session.watch?.search ?? {};
    if (session.isGame) {
      assert.equal(taken.length, go.visited, method);
      assert.ok(Math.abs(value - go.value) < 1e-9, method);
    } else {
      assert.deepEqual(
        taken.map(({ state }) => graph.labels[state]),
        go.order,
        method,
      );
      assert.deepEqual(
        route.map((move) => graph.labels[graph.target[move]]),
        go.path.slice(1),
        method,
      );
    }
  }
}

const PUZZLES = [
  ROMANIA,
  "hanoi",
  "hanoi --rule cyclic",
  "tiles 413/205",
  "rush ooBoooooBoCoAABoCooooooooooooooooooo",
  "knight --size 5x5 --from a1 --to e5",
  "ladder cat dog --level 20",
  example("bridge"),
  "tictactoe --from X...O....",
  "coins --flips 3",
  ...[1, 2, 3].map(randomGraph),
];

for (const puzzle of PUZZLES) {
  test(`searches take states in Go's order: ${puzzle}`, async () => {
    await compareWithGo(await sessionOf(`${puzzle} --view all`), puzzle);
  });
}

test("searches take states in Go's order where a goal's past is not on the page", async () => {
  const puzzle = "peg --rows 4 --empty 2 --finish 3";
  await compareWithGo(await sessionOf(puzzle), puzzle, ["bidirectional"]);
});

test("a live search goes beyond the map, in Go's order", async (t) => {
  const puzzle = "tiles 5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12";
  const session = await liveSession(await serve(t, puzzle));
  await compareWithGo(session, puzzle, ["bfs", "dfs", "ucs"]);
  assert.ok(session.graph.size > session.graph.mapped);
});

test("a search of any length takes from a few seconds to half a minute to watch", async () => {
  for (const puzzle of [ROMANIA, "peg"]) {
    const session = await sessionOf(puzzle);
    await session.search("bfs");
    let frames = 0;
    for (; session.watch?.isFinished === false; frames++) session.watch.advance(1 / 60);
    assert.ok(frames > 2 * 60 && frames < 30 * 60, `${puzzle}: ${frames} frames`);
  }
});

test("the frontier lists next the state that is visited next", async () => {
  const session = await sessionOf(ROMANIA);
  for (const method of ["bfs", "dfs", "ucs", "greedy", "astar"] as const) {
    await session.search(method);
    for (const { watch } = session; watch?.isFinished === false; ) {
      const [next] = watch.moment.next;
      watch.goTo(watch.step + 1);
      assert.equal(watch.state, next.state, `${method} at step ${watch.step}`);
    }
  }
});

test("the table of results is for one start only", async () => {
  const session = await sessionOf(ROMANIA);
  await session.search("ucs");
  session.alterWatch((watch) => watch.goTo(watch.length));
  assert.deepEqual(session.results.get("ucs"), { visited: 13, outcome: "4 moves, costing 418" });
  await session.advance();
  assert.equal(session.results.size, 0);
});

test("a method that cannot be used says why", async () => {
  const session = await sessionOf(ROMANIA);
  assert.match(methodsFor(session.graph, stateOf(session, "Iasi")).get("astar") ?? "", /estimate/);
  const aimless = await sessionOf(ROMANIA.split(" ")[0]);
  for (const obstacle of methodsFor(aimless.graph).values()) assert.match(obstacle, /no goal/);
  assert.equal(aimless.canSearch, false);
});
