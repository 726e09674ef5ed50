import assert from "node:assert/strict";
import { test } from "node:test";
import { formatAddress, parseAddress } from "../src/model/address";
import { addressOf, carryOver, restore } from "../src/model/place";
import type { Session } from "../src/model/session";
import { example, liveSession, play, ROMANIA, seeded, serve, sessionOf, stateOf } from "./wend";

function seen(session: Session): object {
  const { graph, walk, route, colouring, showing, watch } = session;
  const labels = (moves: number[]) => moves.map((move) => graph.labels[graph.target[move]]);
  const steps = walk.steps.map(({ to, move }) => [graph.labels[to], move === undefined]);
  return { steps, state: graph.labels[session.state], route: labels(route), colouring, showing, step: watch?.step };
}

async function opened(puzzle: string, fragment: string): Promise<Session> {
  const session = await sessionOf(puzzle);
  await restore(session, parseAddress(fragment));
  return session;
}

test("an address shows what its sender saw", async () => {
  const [session, random] = [await sessionOf("tiles 413/205"), seeded(1)];
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const anywhere = () => Math.floor(random() * session.graph.size);
  const step = () => session.play(pick(session.graph.movesFrom(session.walk.current)));
  const actions = [
    step,
    step,
    step,
    () => session.undo(),
    () => session.jump(anywhere()),
    () => session.setEnds(pick([undefined, { from: anywhere(), to: anywhere() }])),
    () => session.search("bfs").then(() => session.alterWatch((watch) => watch.advance(9 * random()))),
    () => Object.assign(session, { colouring: pick([0, 1, 2]), showing: pick(session.showings) }),
  ];
  for (let i = 0; i < 80; i++) {
    await pick(actions)();
    const address = formatAddress(addressOf(session));
    assert.deepEqual(seen(await opened("tiles 413/205", address)), seen(session), address);
  }
});

test("an address holds a place beyond a server's map", async (t) => {
  const puzzle = "tiles 5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12";
  const [sender, reader] = [await liveSession(await serve(t, puzzle)), await liveSession(await serve(t, puzzle))];
  for (let i = 0; i < 12; i++) await sender.advance();
  await restore(reader, parseAddress(formatAddress(addressOf(sender))));
  assert.ok(sender.state >= sender.graph.mapped);
  assert.equal(reader.graph.labels[reader.state], sender.graph.labels[sender.state]);
  assert.equal(reader.walk.trail.length, 12);
});

// The labels are those that the release's own pages showed at these addresses.
test("the addresses of release 5928c2a open at the same states", async () => {
  const cases = [
    ["hanoi", "#state=9&view=0.00,275.50,1.204", "CCB", true],
    ["peg", "#state=5&view=-28.28,122.86,6.000", "x/xx/..x/xx.x/xxxxx", true],
    ["tictactoe", "#state=5&view=0.00,387.00,0.7000", "....X....", true],
    ["tiles 867/254/301 --within 4", "#state=9&view=650.00,292.50,0.7000", "874/326/510", true],
    ["knight --size 5x5", "#state=5", "d2", false],
    ["ladder cold warm", "#state=5&view=246.00,-66.00,1.900", "ward", false],
    [example("wolf"), "#state=9&view=-98.50,806.50,0.6500", "| farmer wolf goat cabbage", false],
    [ROMANIA, "#state=9&view=374.00,-52.50,1.400", "Craiova", false],
  ] as const;
  for (const [puzzle, address, label, isLaidOutAlike] of cases) {
    const session = await opened(puzzle, address);
    assert.equal(session.graph.labels[session.state], label);
    assert.equal(session.showing, "whole");
    if (isLaidOutAlike) assert.deepEqual(session.view, parseAddress(address).view);
    assert.equal(session.walk.steps.length, 0, "there is nothing to undo");
  }
  const { graph, route } = await opened("hanoi", "#state=9&from=5&view=0.00,275.50,1.204");
  assert.deepEqual([graph.source[route[0]], graph.target[route[route.length - 1]]], [5, 9]);
  assert.equal((await opened("hanoi", "#state=9&view=374.00,-9000.00,1.400")).view, undefined);
});

test("what does not fit in an address is passed over", async () => {
  for (const address of [
    "#state=999",
    "#state=-1&from=x",
    "#path=0.7.-1..j",
    "#method=constructor&show=x&view=1,2,0",
    "#%",
  ]) {
    const session = await opened("hanoi", address);
    assert.deepEqual([session.state, session.walk.steps, session.watch, session.view], [0, [], undefined, undefined]);
  }
});

test("undo after a jump goes back to where the jump was from", async () => {
  const session = await sessionOf("hanoi");
  await play(session, "BAA");
  await session.choose(stateOf(session, "CCB"));
  assert.deepEqual(session.walk.trail, []);
  session.undo();
  assert.equal(session.graph.labels[session.state], "BAA");
});

test("the reader's moves are played again in a new version of the puzzle", async (t) => {
  const [old, session] = [
    await liveSession(await serve(t, "hanoi")),
    await liveSession(await serve(t, "hanoi --disks 4")),
  ];
  await play(old, "CAA", "CBA");
  await carryOver(old, session);
  assert.deepEqual([session.graph.labels[session.state], session.walk.trail.length], ["CBAA", 2]);
});
