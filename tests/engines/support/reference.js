// The reference trace named on the command line, and the checks that hold an engine to it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const packages = join(root, "build/engines/npm/node_modules");
export const require = createRequire(packages + "/");
const { PNG } = require("pngjs");

export const [exportFolder, stem, traceFolder] = process.argv.slice(2);
const runs = JSON.parse(readFileSync(join(traceFolder, "trace.json"), "utf8"));
assert(runs.length > 0, "the reference trace is empty");

/**
 * What an engine is to play: each run tick by tick, and again in long frames. A frame is its length in ticks and the
 * name of its screenshot, if it has one. The engine gives back the ticks of each run.
 */
export const plan = [1, 18.6].flatMap((frameTicks) => runs.map(({ clip, facing, ticks }) => ({
  clip,
  facing,
  frames: Array.from({ length: Math.ceil(ticks.length / frameTicks) }, (_, index) => ({
    ticks: Math.min(frameTicks, ticks.length - index * frameTicks),
    screenshot: frameTicks === 1 ? ticks[index].screenshot : undefined,
  })),
})));

function assertNear(got, wanted, where, margin = 0.01) {
  const message = () => `${where} is ${JSON.stringify(got)}, not ${JSON.stringify(wanted)}`;
  if (typeof wanted === "number") {
    if (!(typeof got === "number" && Math.abs(got - wanted) <= margin)) assert.fail(message());
  } else if (wanted instanceof Object) {
    if (!got || Object.keys(got).length !== Object.keys(wanted).length) assert.fail(message());
    for (const key in wanted) assertNear(got[key], wanted[key], `${where}.${key}`, margin);
  } else if ((got ?? null) !== wanted) assert.fail(message());
}

const edgesOf = (box) => box && [box[0], box[1], box[0] + box[2], box[1] + box[3]];

/** Pictures are drawn on whole pixels, so their edges may be half a pixel from the exact ones. */
function compareTicks(played) {
  assert.equal(played.length, plan.length);
  played.forEach((ticks, index) => {
    const run = runs[index % runs.length];
    const where = `${run.clip} facing ${run.facing}${index < runs.length ? "" : " in long frames"}`;
    assert.equal(ticks.length, run.ticks.length, `${where} has another number of ticks`);
    run.ticks.forEach(({ screenshot: _, picture, ...wanted }, tick) => {
      const { picture: drawn, ...got } = ticks[tick];
      assertNear(got, wanted, `${where}, tick ${tick + 1}`);
      assertNear(edgesOf(drawn), edgesOf(picture), `${where}, tick ${tick + 1}.picture`, 0.51);
    });
  });
}

function premultiplied(png) {
  const { data } = PNG.sync.read(png);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 255) for (let channel = 0; channel < 3; ++channel) data[at + channel] *= data[at + 3] / 255;
  }
  return data;
}

const row = 4 * 512;
const offsetsWithin = (reach) => reach.flatMap((y) => reach.map((x) => y * row + 4 * x));
const [square3, square5] = [[-1, 0, 1], [-2, -1, 0, 1, 2]].map(offsetsWithin);

/** How far a channel of a pixel is from ours, and may be, by how the art is scaled. */
const measures = {
  whole: { margin: 2, difference: (got, wanted, at) => Math.abs(got[at] - wanted[at]) },
  // Where a pixel's middle falls between two of the art's, an engine may take either.
  uneven: {
    margin: 2,
    difference: (got, wanted, at) => Math.min(...square3.map((by) => Math.abs(got[at] - (wanted[at + by] ?? 0)))),
  },
  // Engines shrink with a sharper filter than ours, so only the means of small squares agree.
  smooth: {
    margin: 25,
    difference: (got, wanted, at) =>
      Math.round(Math.abs(square5.reduce((sum, by) => sum + (got[at + by] - wanted[at + by] || 0), 0)) / square5.length),
  },
};

/** Gives the largest difference. */
function compareScreenshot(name, png, { margin, difference }) {
  const [got, wanted] = [png, readFileSync(join(traceFolder, name))].map(premultiplied);
  assert.equal(got.length, wanted.length);
  let worst = 0;
  for (let at = 0; at < got.length; ++at) {
    if (got[at] !== wanted[at]) worst = Math.max(worst, difference(got, wanted, at));
    if (worst > margin) assert.fail(`screenshot ${name} is off by ${worst} at ${(at % row) >> 2}, ${Math.floor(at / row)}`);
  }
  return worst;
}

/** `screenshotOf` gives a PNG's bytes for a name in the plan, and `data` is the export's. */
export function compare(engine, played, screenshotOf, data) {
  compareTicks(played);
  let screenshots = 0;
  let worst = 0;
  for (const { clip, frames } of plan) {
    const hasWholeScale = data.clips[clip].steps.every(({ picture }) =>
      !picture || [2, 3].every((side) => Number.isInteger(picture.box[side] / picture.rect[side])));
    const measure = measures[!data.pixelArt ? "smooth" : hasWholeScale ? "whole" : "uneven"];
    for (const { screenshot } of frames.filter((frame) => frame.screenshot)) {
      worst = Math.max(worst, compareScreenshot(screenshot, screenshotOf(screenshot), measure));
      ++screenshots;
    }
  }
  console.log(`${engine}, ${stem}: ${played.flat().length} ticks agree, and ${screenshots} screenshots within ${worst}/255`);
}

const idle = runs.find(({ ticks }) => ticks.every((tick) => tick.hurt.length > 0)) ?? runs[0];
const attack = runs.find(({ facing, ticks }) => facing === 1 && ticks.some((tick) => tick.landed.length > 0));
const firstHit = attack?.ticks.find((tick) => tick.landed.length > 0);
const middleOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** What a key must do in a page's few lines, once the dummy stands `x` and `y` from the attacker. Without boxes, nothing. */
export const docsHit = firstHit && idle.ticks[0].hurt[0] && {
  damage: firstHit.landed[0],
  x: middleOf(firstHit.hit[0])[0] + middleOf(idle.ticks[0].hurt[0])[0],
  y: middleOf(firstHit.hit[0])[1] - middleOf(idle.ticks[0].hurt[0])[1],
};

/** The first block of code under each of the headings, with this sprite's clips. The export must be there as art/Pip. */
export function docsLines(page, ...headings) {
  const text = readFileSync(join(root, "docs", page), "utf8");
  const clips = { Idle: idle.clip, "Slide Kick": (attack ?? idle).clip };
  return headings.map((heading) => text.match(new RegExp(`# ${heading}\n.*?\`\`\`\\w+\n(.*?)\`\`\``, "s"))[1]).join("")
    .replace(/"(Idle|Slide Kick)"/g, (_, clip) => JSON.stringify(clips[clip]));
}

/** Fails unless the screenshot has more colours than a background has. */
export function assertShowsArt(png, what) {
  const { data } = PNG.sync.read(png);
  assert(new Set(new Uint32Array(new Uint8Array(data).buffer)).size > 2, `${what} draw nothing`);
}
