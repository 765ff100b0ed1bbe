// Runs the trace, the few lines of the page and the example in LÖVE, each as a game of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { assertShowsArt, compare, docsHit, docsLines, exportFolder, plan, stem } from "../support/reference.js";

const game = mkdtempSync(join(tmpdir(), "sprout-love-"));
process.on("exit", () => rmSync(game, { recursive: true }));
const ownFile = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const result = (name) => readFileSync(join(game, name));

/** Gives what the game prints. */
function play(main) {
  writeFileSync(join(game, "main.lua"), main);
  const env = { ...process.env, ALSOFT_DRIVERS: "null", XDG_DATA_HOME: game };
  return execFileSync("love", [game], { cwd: game, env, encoding: "utf8", timeout: 600_000, maxBuffer: Infinity });
}

cpSync(exportFolder, join(game, "art"), { recursive: true });
renameSync(join(game, "art", `${stem}.lua`), join(game, "art/Pip.lua"));
for (const name of ["conf.lua", "driver.lua"]) writeFileSync(join(game, name), ownFile(name));
writeFileSync(join(game, "plan.json"), JSON.stringify(plan));

const { version, played, data } = JSON.parse(play(ownFile("trace.lua")));
compare(version, played, result, data);

const printed = play(`${docsLines("engine-love.md", "The few lines")}
  dummy.x, dummy.y = pip.x + ${docsHit?.x ?? 0}, pip.y + ${docsHit?.y ?? 0}
  require("driver").press({ "space" }, "docs.png")`);
if (docsHit) assert.equal(printed.split("\n")[0], `damage\t${docsHit.damage}`);
assertShowsArt(result("docs.png"), "the page's lines");

cpSync(exportFolder, game, { recursive: true });
const keys = ["z", "x", "b", ...Object.keys(data.clips).fill("n")];
const damage = play(`${result("main.lua")}
  require("driver").press({ ${keys.map((key) => `"${key}"`)} }, "example.png")
  function love.quit() print(damage) end`);
if (data.fighter?.moves.length) assert(Number(damage) > 0, "nothing hits the example's dummy");
assertShowsArt(result("example.png"), "the example's lines");
console.log(`love, ${stem}: the page's lines and the example run`);
