// Plays a plan in the browser. The engine's own loop drives the clock, and after each of its frames the picture's place
// and the shake are read from its own objects.
import { Clock, Player, data } from "/art/Pip.js";

const pivot = { x: 256, y: 384 };
const fromPivot = ([x, y, ...size]) => [x - pivot.x, y - pivot.y, ...size];

function boxOf({ rect, x, y, scaleX, scaleY }) {
  return [x + Math.min(rect[2] * scaleX, 0), y, Math.abs(rect[2] * scaleX), rect[3] * scaleY];
}

export async function trace({ start }, plan) {
  const clock = new Clock();
  const engine = await start(clock);
  const screenshots = {};
  const played = plan.map(({ clip, facing, frames }) => {
    const player = new Player(clip, { ...pivot, facing });
    const ticks = [];
    const events = [];
    player.onEvent = (event) => events.push(event.kind);
    clock.players.clear();
    clock.players.add(player);
    clock.onTick = () => ticks.push({
      landed: player.hitBoxes.filter((hit) => player.hit("dummy", hit)).map((hit) => hit.damage),
      picture: player.picture && fromPivot(boxOf(player.picture)),
      hurt: player.hurtBoxes.map(fromPivot),
      hit: player.hitBoxes.map((hit) => fromPivot(hit.box)),
      points: Object.fromEntries(Object.entries(player.points).map(([name, at]) => [name, fromPivot(at)])),
      events: events.splice(0),
      branches: player.branches.length,
      frozen: player.frozen,
      shake: [clock.shake.x, clock.shake.y, clock.shake.roll],
    });
    const sprite = engine.add(player);
    for (const frame of frames) {
      engine.step(frame.ticks * 1000 / 60);
      if (frame.screenshot) screenshots[frame.screenshot] = engine.screenshot();
      const { x, y, width, height } = engine.boundsOf(sprite);
      Object.assign(ticks.at(-1), { picture: width ? fromPivot([x, y, width, height]) : null, shake: shakeOf(engine.view()) });
    }
    sprite.destroy();
    return ticks;
  });
  return { version: engine.version, played, screenshots, data };
}

/** The shake that a matrix from the world to the screen amounts to. */
function shakeOf({ a, b, c, d, tx, ty }) {
  const middle = new DOMMatrix([a, b, c, d, tx, ty]).inverse().transformPoint({ x: 256, y: 256 });
  return [256 - middle.x, 256 - middle.y, Math.atan2(b, a) * 180 / Math.PI];
}
