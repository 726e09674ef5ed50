import assert from "node:assert/strict";
import { test } from "node:test";
import { overlap, shifted } from "../src/model/geometry";
import { range } from "../src/model/graph";
import { Handles, type Manner, styleOf } from "../src/model/handles";
import { Nearby } from "../src/model/nearby";
import { Outline } from "../src/model/outline";
import { example, sessionOf } from "./wend";

const MANNERS: [string, Manner][] = [
  ["hanoi", "slide"],
  ["tiles 413/205", "slide"],
  ["peg", "slide"],
  ["klotski AAb/AAc/.../d.. --to .../.../.AA/.AA --view all", "slide"],
  ["rush ooBoooooBoCoAABoCooooooooooooooooooo", "slide"],
  [`${example("sokoban")} --view all`, "slide"],
  [`${example("sokoban")} --set by=steps --view all`, "slide"],
  ["tictactoe --from X...O....", "press"],
  ["tictactoe --symmetry --view all", "press"],
  [`${example("lights")} --view all`, "press"],
];

for (const [puzzle, manner] of MANNERS) {
  test(`every move can be made on the board: ${puzzle}`, async () => {
    const { graph } = await sessionOf(puzzle);
    const style = styleOf(graph);
    assert.equal(style.manner, manner);
    for (const state of range(0, Math.min(graph.size, 60))) {
      const handles = new Handles(graph, state, style);
      assert.equal(handles.all.length, graph.degree[state]);
      for (const { move, grips } of handles.all) {
        const [{ box, by }] = grips;
        const meant = by ? handles.drag(box, shifted(box, by), 1) : handles.tap(box, 1);
        assert.deepEqual(
          meant.map(({ move }) => graph.names[move]),
          [graph.names[move]],
          graph.labels[state],
        );
      }
    }
  });
}

test("the focused view keeps its cards apart and in the room, and counts those that it leaves out", async () => {
  for (const puzzle of ["ladder cat dog --view all", "tictactoe --from X........", "tiles 413/205"]) {
    const session = await sessionOf(puzzle);
    const { graph } = session;
    for (const room of [
      { width: 900, height: 500 },
      { width: 344, height: 160 },
    ]) {
      const { cards, leftOut } = new Nearby(graph, graph.start, { behind: [], ahead: session.ahead }, room);
      const placed = [...cards.values()];
      for (const [i, card] of placed.entries()) {
        assert.ok(card.x >= card.width / 2 && card.x + card.width / 2 <= room.width);
        assert.ok(card.y >= card.height / 2 && card.y + card.height / 2 <= room.height);
        assert.ok(!placed.slice(0, i).some((other) => overlap(card, other)));
      }
      const next = (state: number) => [state, ...graph.movesFrom(state).map((move) => graph.target[move])];
      const near = new Set(next(graph.start).flatMap(next));
      assert.equal(leftOut, [...near].filter((state) => !cards.has(state)).length);
    }
  }
});

test("the outline holds every state, at its distance from the start", async () => {
  const { graph, data, ahead } = await sessionOf("peg");
  assert.ok(data.outline);
  const outline = new Outline(data.outline);
  assert.equal(outline.members.flat().length, graph.size);
  const ticks = outline.ticks(20);
  for (const [i, move] of ahead.entries()) {
    const place = outline.place(graph.target[move]) ?? { x: 0, y: 0 };
    assert.ok(Math.abs(place.x - ticks[i + 1].x) < 0.1);
    assert.ok(outline.members[outline.partAt(place, 1) ?? -1].includes(graph.target[move]));
  }
});
