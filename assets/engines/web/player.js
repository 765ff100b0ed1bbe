// Plays a sprite as it was tuned in Sprout Brawl. The next export replaces this file.
// The .d.ts file beside it describes each call.
/** @import * as Types from "./@NAME@.js" */

const ticksPerSecond = 60;

/** @type {string | URL} */
let folder = import.meta.url;

/** @type {typeof Types.setFolder} */
export function setFolder(url) {
  folder = new URL(String(url).replace(/\/?$/, "/"), location.href);
}

/** @type {typeof Types.urlOf} */
export function urlOf(file) {
  return new URL(file.split("/").map(encodeURIComponent).join("/"), folder).href;
}

/** @param {Types.Box} a @param {Types.Box} b */
function overlap(a, b) {
  return a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
}

/** @param {Types.Shake[]} shakes */
function sum(shakes) {
  return shakes.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y, roll: a.roll + b.roll }), { x: 0, y: 0, roll: 0 });
}

export class Player {
  clip = "";
  time = 0;
  finished = false;
  frozen = 0;
  /** @type {Types.Player["onEvent"]} */
  onEvent;
  /** The index of the step that begins next. */
  #next = 0;
  /** @type {Types.HitBox[]} */
  #active = [];
  /** @type {Map<unknown, Set<string>>} */
  #alreadyHit = new Map();
  /** @type {{samples: Types.ShakeSamples, facing: number, age: number}[]} */
  #shakes = [];

  /** @param {string} clip @param {Types.Place} place */
  constructor(clip, { x = 0, y = 0, facing = 1 } = {}) {
    this.x = x;
    this.y = y;
    this.facing = facing;
    this.play(clip);
  }

  /** @param {string} clip */
  play(clip) {
    if (!data.clips[clip]?.steps) throw new Error(`${data.name} has no clip "${clip}"`);
    this.clip = clip;
    this.time = this.#next = 0;
    this.finished = false;
    this.#active = [];
    this.#alreadyHit.clear();
  }

  tick() {
    this.#shakes = this.#shakes.filter((shake) => ++shake.age < shake.samples.x.length);
    this.#active = [];
    if (this.frozen > 0) --this.frozen;
    else if (!this.finished) {
      for (const event of this.#advance()) {
        if (event.kind === "shake") this.startShake(event.shake);
        this.onEvent?.(event);
      }
    }
  }

  /** Plays one tick of the clip, and gives its events. */
  #advance() {
    const { steps, length, loopStart } = data.clips[this.clip];
    const loopLength = loopStart < 0 ? 0 : length - steps[loopStart].start;
    let to = this.time + data.unitsPerTick;
    this.finished = loopLength === 0 && to >= length;
    if (this.finished) to = length + 1;

    const shown = steps[this.#next - 1];
    if (shown && this.time < shown.start + shown.duration) this.#active.push(...shown.hit);
    const events = [];
    for (;;) {
      if (this.#next === steps.length && loopLength > 0 && to > length) {
        to -= loopLength;
        this.#next = loopStart;
        this.#alreadyHit.clear();
      }
      const step = steps[this.#next];
      if (!step || step.start >= to) break;
      if (step.rearms) this.#alreadyHit.clear();
      events.push(...step.events);
      this.#active.push(...step.hit);
      ++this.#next;
    }
    this.time = Math.min(to, length);
    return events;
  }

  /** @param {unknown} target @param {Types.HitBox} hitBox */
  hit(target, hitBox) {
    const groups = this.#alreadyHit.get(target) ?? new Set();
    const group = `${hitBox.group} ${hitBox.grab}`;
    if (groups.has(group)) return false;
    this.#alreadyHit.set(target, groups.add(group));
    this.freeze(hitBox.hitStop);
    this.startShake(hitBox.shake);
    return true;
  }

  /** @param {Types.Target} target */
  strike(target) {
    const hurtBoxes = target.step?.invulnerable ? [] : target.hurtBoxes;
    const landed = this.hitBoxes.filter((hit) => hurtBoxes.some((box) => overlap(box, hit.box)) && this.hit(target, hit));
    for (const hit of landed) target.freeze?.(hit.hitStop);
    return landed;
  }

  /** @param {number} ticks */
  freeze(ticks) {
    this.frozen = Math.max(this.frozen, ticks);
  }

  /** @param {string} name */
  startShake(name) {
    const samples = data.shakes[name];
    if (samples?.x.length) this.#shakes.push({ samples, facing: this.facing, age: 0 });
  }

  get shake() {
    return sum(this.#shakes.map(({ samples: { x, y, roll }, facing, age }) => (
      { x: x[age] * facing, y: y[age], roll: roll[age] * facing })));
  }

  /** @param {number} x @param {number} y @returns {Types.Point} */
  toWorld(x, y) {
    return [this.x + x * this.facing, this.y + y];
  }

  /** @param {Types.Box} box @returns {Types.Box} */
  #boxToWorld([x, y, width, height]) {
    return [...this.toWorld(this.facing < 0 ? x + width : x, y), width, height];
  }

  get step() {
    const { steps } = data.clips[this.clip];
    const time = Math.max(this.time - 1, 0);
    return steps.find((step) => time < step.start + step.duration) ?? steps.at(-1);
  }

  get hitBoxes() {
    return this.#active.map((hit) => ({ ...hit, box: this.#boxToWorld(hit.box) }));
  }

  get hurtBoxes() {
    return this.step?.hurt.map((box) => this.#boxToWorld(box)) ?? [];
  }

  get points() {
    return Object.fromEntries(Object.entries(this.step?.points ?? {}).map(([name, at]) => [name, this.toWorld(...at)]));
  }

  get branches() {
    return this.step?.branches ?? [];
  }

  get picture() {
    if (!this.step?.picture) return undefined;
    const { page, rect, box: [x, y, width, height], flipped } = this.step.picture;
    // Edges go on whole pixels before the picture is mirrored, so that it is crisp and the same both ways.
    const left = flipped ? -x - width : x;
    const mirror = flipped ? -this.facing : this.facing;
    return {
      url: urlOf(data.pages[page]),
      rect,
      x: Math.round(this.x) + Math.round(left) * mirror,
      y: Math.round(this.y) + Math.round(y),
      scaleX: Math.max(Math.round(left + width) - Math.round(left), 1) / rect[2] * mirror,
      scaleY: Math.max(Math.round(y + height) - Math.round(y), 1) / rect[3],
    };
  }
}

export class Clock {
  /** @type {Types.Clock["onTick"]} */
  onTick;
  #ticksOwed = 0;

  /** @param {Iterable<Types.Player>} players */
  constructor(players = []) {
    this.players = new Set(players);
  }

  /** @param {number} seconds */
  update(seconds) {
    // The margin keeps a rounding error from putting a tick off until the next frame.
    for (this.#ticksOwed += seconds * ticksPerSecond; this.#ticksOwed > 1 - 1e-6; --this.#ticksOwed) {
      for (const player of [...this.players]) player.tick();
      this.onTick?.();
    }
  }

  get shake() {
    return sum([...this.players].map((player) => player.shake));
  }
}

/** @type {typeof Types.phaser} */
export const phaser = {
  preload(scene) {
    const nearest = 1;
    for (const url of data.pages.map(urlOf)) {
      scene.load.image(url, url);
      if (data.pixelArt) scene.load.once("complete", () => scene.textures.get(url).setFilter(nearest));
    }
  },

  add(scene, player) {
    const image = scene.add.image(0, 0, "__DEFAULT").setOrigin(0);
    const show = () => {
      const picture = player.picture;
      if (!picture) return image.setScale(0);
      const { url, rect, x, y, scaleX, scaleY } = picture;
      const page = scene.textures.get(url);
      if (!page.has(rect.join())) page.add(rect.join(), 0, ...rect);
      // Phaser gets an image's bounds wrong at a negative scale.
      image.setTexture(url, rect.join()).setFlipX(scaleX < 0).setScale(Math.abs(scaleX), scaleY);
      return image.setPosition(scaleX < 0 ? x - image.displayWidth : x, y);
    };
    scene.events.on("postupdate", show);
    image.once("destroy", () => scene.events.off("postupdate", show));
    return show();
  },

  run(scene, clock, camera = scene.cameras.main) {
    let shake = sum([]);
    /** @param {number} _time @param {number} milliseconds */
    const update = (_time, milliseconds) => {
      clock.update(milliseconds / 1000);
      const steadyRotation = camera.rotation - shake.roll * Math.PI / 180;
      shake = clock.shake;
      camera.rotation = steadyRotation + shake.roll * Math.PI / 180;
    };
    // Following and bounds would undo a change of the scroll, so the shift goes in where Phaser's own shake does.
    const effect = camera.shakeEffect;
    const ownShake = effect.preRender.bind(effect);
    effect.preRender = () => {
      ownShake();
      camera.matrix.translate(shake.x, shake.y);
    };
    scene.events.on("update", update).once("shutdown", () => scene.events.off("update", update));
  },
};

/** Pixi's textures, by page and rectangle. */
const pixiFrames = new WeakMap();

/** @type {typeof Types.pixi} */
export const pixi = {
  async load(PIXI) {
    await Promise.all(data.pages.map(async (file) => {
      const page = await PIXI.Assets.load(urlOf(file));
      if (data.pixelArt) page.source.scaleMode = "nearest";
    }));
  },

  sprite(PIXI, player) {
    const sprite = new PIXI.Sprite();
    sprite.onRender = () => {
      const picture = player.picture;
      if (!picture) return sprite.scale.set(0);
      const { url, rect, x, y, scaleX, scaleY } = picture;
      const { source } = PIXI.Assets.get(url);
      if (!pixiFrames.has(source)) pixiFrames.set(source, {});
      sprite.texture = pixiFrames.get(source)[rect.join()] ??= new PIXI.Texture({ source, frame: new PIXI.Rectangle(...rect) });
      sprite.position.set(x, y);
      sprite.scale.set(scaleX, scaleY);
    };
    return sprite;
  },

  run(app, clock, container = app.stage) {
    const update = () => {
      clock.update(app.ticker.deltaMS / 1000);
      const { x, y, roll } = clock.shake;
      container.position.set(app.screen.width / 2, app.screen.height / 2);
      container.pivot.set(container.x - x, container.y - y);
      container.angle = roll;
    };
    app.ticker.add(update);
    return () => app.ticker.remove(update);
  },
};

/** @type {Types.Data} */
export const data = @DATA@;
