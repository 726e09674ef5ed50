import assert from "node:assert/strict";
import { test } from "node:test";
import { keysOf } from "../src/model/legend";
import type { Session } from "../src/model/session";
import { explanation, moveTitle, report } from "../src/model/words";
import { liveSession, play, ROMANIA, randomGraph, serve, sessionOf } from "./wend";

const stars = ({ graph, guide, state }: Session) =>
  graph.movesFrom(state).flatMap((move) => (guide.isStar(move) ? moveTitle(graph, move) : []));

const legend = (session: Session) => keysOf(session, { ...session.data.palettes.dark, isDark: true });

test("stars and distances go by cost", async () => {
  const session = await sessionOf(ROMANIA);
  await play(session, "Sibiu");
  assert.deepEqual(stars(session), ["Rimnicu Vilcea"]);
  assert.match(report(session).headline, /278/);
});

test("stars are the moves that Bellman and Ford would find", async () => {
  for (const seed of [11, 12, 13, 14]) {
    const { graph, guide } = await sessionOf(randomGraph(seed));
    const tenths = graph.costs.map((cost) => Math.round(10 * cost));
    const left = graph.labels.map((label): number => (label === "n13" ? 0 : Infinity));
    for (const _ of left) {
      for (const [move, from] of graph.source.entries())
        left[from] = Math.min(left[from], tenths[move] + left[graph.target[move]]);
    }
    const best = graph.source.map((from, move) => left[from] === tenths[move] + left[graph.target[move]]);
    assert.deepEqual(
      best.map((_, move) => guide.isStar(move)),
      best,
    );
  }
});

test("moves played are counted, and are not distances", async () => {
  const session = await sessionOf("hanoi");
  await play(session, "BAA", "AAA", "CAA");
  assert.equal(report(session).headline, "6 moves from the goal");
  assert.match(report(session).detail, /^3 moves played/);
  while (await session.advance());
  assert.equal(report(session).headline, "Solved in 9 moves");
  assert.match(report(session).detail, /best possible is 7 moves/);
});

test("a page of part of a graph has stars, and claims no more than it knows", async () => {
  const session = await sessionOf("tiles 867/254/301 --within 2");
  assert.equal(report(session).headline, "31 moves from the goal");
  assert.ok(stars(session).length > 0);
  assert.ok(legend(session).some(({ low }) => low === "moves from the solution: 0"));
  await session.jump(session.graph.size - 1);
  assert.match(report(session).headline, /^At most/);
});

test("a game says whose turn it is, takes the quickest win, and says who won", async () => {
  const session = await sessionOf("tictactoe --from XX.O..O..");
  assert.equal(report(session).headline, "X to move");
  assert.deepEqual(stars(session), ["c1"]);
  await session.advance();
  assert.deepEqual([report(session).headline, report(session).ending], ["X has won", "stopped"]);
});

test("a graph that is folded by symmetry is still whole", async () => {
  const session = await sessionOf("tictactoe --symmetry --view all");
  assert.deepEqual([session.isPartial, session.canSearch], [false, true]);
});

test("groups are not passed off as states", async () => {
  const session = await sessionOf("hanoi --group (.)$");
  assert.match(explanation(session, true), /^Each card is a group of states/);
  assert.equal(report(session).headline, "At least 1 move from the goal");
});

test("a lost position is called lost, and has not the colour of the edges", async () => {
  const session = await sessionOf("peg --rows 4 --empty 2");
  const lost = session.graph.labels.findIndex((_, state) => session.guide.outlook(state) === "cannot be won");
  const { colours, of } = session.data.colourings[0];
  assert.notEqual(colours[of[lost]][1], session.data.palettes.dark.named.edge);
  assert.ok(legend(session).some(({ text }) => text === "cannot be won"));
});

test("a word's moves are words, and the goal is named", async () => {
  const session = await sessionOf("ladder cold warm");
  assert.deepEqual(stars(session), ["cord"]);
  assert.match(explanation(session, true), /is a word.*is a move.*warm/);
});

test("the solver guides a puzzle that no page could hold", async (t) => {
  const session = await liveSession(await serve(t, "tiles 5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12"));
  while (await session.advance());
  assert.equal(report(session).headline, "Solved in 15 moves");
});
