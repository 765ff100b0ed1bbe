// Positions are pixels, with y down. In `data` they are from the pivot, for a sprite that faces right.
// A player gives them in the world: turned by its facing, and moved to its place. An empty name means none.

export type Point = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];
export type Button = "attack" | "special" | "dodge";
export type Direction = "none" | "side" | "up" | "down" | "back";

export interface HitBox {
  box: Box;
  damage: number;
  /** Pixels a second. */
  knockback: number;
  /** Degrees: 0 is forward and 90 is up. */
  angle: number;
  /** Ticks. */
  hitStop: number;
  /** Ticks. */
  hitStun: number;
  group: number;
  grab: boolean;
  point: string;
  sound: string;
  shake: string;
  effect: string;
}

/** From the pivot, or from the opponent's if `atTarget`. */
export interface EventPlace { x: number; y: number; atTarget: boolean; point?: string }

export type ClipEvent =
  | { kind: "sound"; sound: string }
  | { kind: "shake"; shake: string }
  | { kind: "effect"; effect: string; follows?: boolean } & EventPlace
  | { kind: "spawn"; shot: string; angle: number } & EventPlace
  | { kind: "impulse"; speedX: number; speedY: number }
  | { kind: "callout"; text: string }
  | { kind: "custom"; name: string; value: string };

export interface Branch {
  on: "press" | "release" | "hit" | "being-hit" | "landing";
  then: "clip" | "move" | "jump";
  clip: string;
  button: Button;
  direction: Direction;
}

export interface Step {
  start: number;
  duration: number;
  rearms: boolean;
  picture?: { page: number; rect: Box; box: Box; flipped: boolean };
  hurt: Box[];
  hit: HitBox[];
  points: Record<string, Point>;
  events: ClipEvent[];
  branches: Branch[];
  armour: number;
  invulnerable: boolean;
  reflects: boolean;
  gravityScale: number;
  waitsForGround: boolean;
  hold: number;
  holdDamage: number;
  holdKnockback: number;
}

export interface Move {
  name: string;
  clip: string;
  button: Button;
  direction: Direction;
  place: "ground" | "running" | "air";
  energy: number;
  usesPerJump: number;
  landingClip: string;
  helpless: boolean;
  mayLeaveLedge: boolean;
}

export interface Shot {
  clip: string;
  deathClip: string;
  speed: number;
  angle: number;
  gravity: number;
  /** Milliseconds. */
  lifetime: number;
  onGround: "breaks" | "passes" | "slides";
  pierces: boolean;
  reflectable: boolean;
}

export interface Fighter {
  health: number;
  weight: number;
  runSpeed: number;
  jumpSpeed: number;
  gravity: number;
  /** The clip of each state, such as `idle`, `run` and `hurt`. */
  states: Record<string, string>;
  moves: Move[];
  [field: string]: unknown;
}

/** One sample for each tick. */
export interface ShakeSamples { x: number[]; y: number[]; roll: number[] }

export interface Data {
  name: string;
  /** The unit of `length`, `start`, `duration` and a player's `time`. A tick is 1/60 s. */
  unitsPerTick: number;
  pixelArt: boolean;
  pages: string[];
  clips: Record<string, { length: number; loopStart: number; steps: Step[] }>;
  shakes: Record<string, ShakeSamples>;
  sounds: Record<string, { file: string; volume: number; pitchSpread: number }>;
  shots: Record<string, Shot>;
  fighter?: Fighter;
}

export const data: Data;

/** The address of a page or a sound's file. */
export function urlOf(file: string): string;
/** Says where the pages and sounds are, if not beside this module, as after bundling. Call it before loading. */
export function setFolder(url: string | URL): void;

/** `facing` is 1 for right and -1 for left. */
export interface Place { x?: number; y?: number; facing?: number }
/** How far the world moves on the screen, and how many degrees it turns clockwise about the middle. */
export interface Shake { x: number; y: number; roll: number }
/** A player of any export, or an object of your own. */
export interface Target { hurtBoxes: Box[]; step?: { invulnerable: boolean }; freeze?(ticks: number): void }
/** Draw `rect` of the page with its top left corner at (x, y), scaled from that corner. `scaleX` may be negative. */
export interface Picture { url: string; rect: Box; x: number; y: number; scaleX: number; scaleY: number }

export class Player {
  constructor(clip: string, place?: Place);
  x: number;
  y: number;
  facing: number;
  /** Called for each event, once and in order. */
  onEvent?: (event: ClipEvent) => void;

  readonly clip: string;
  readonly time: number;
  /** Never true of a loop. */
  readonly finished: boolean;
  /** The ticks of hit-stop that are left. */
  readonly frozen: number;
  /** The step that shows, with its flags. A clip may have none. */
  readonly step: Step | undefined;
  readonly picture: Picture | undefined;
  /** Those active in the last tick. */
  readonly hitBoxes: HitBox[];
  readonly hurtBoxes: Box[];
  readonly points: Record<string, Point>;
  readonly branches: Branch[];
  readonly shake: Shake;

  /** Starts a clip from its beginning. Throws if there is none of that name. */
  play(clip: string): void;
  /** Plays 1/60 s. A clock calls it for you. */
  tick(): void;
  /** Lands the hitboxes that touch a target which is not invulnerable, freezes it too, and gives them. */
  strike(target: Target): HitBox[];
  /** For your own collisions: true once for each target and group, and then starts the hit-stop and shake. */
  hit(target: unknown, hitBox: HitBox): boolean;
  freeze(ticks: number): void;
  startShake(name: string): void;
  /** Where a position in `data`, such as an event's, is now. */
  toWorld(x: number, y: number): Point;
}

/** Ticks players of any export together, 60 times a second at any frame rate. */
export class Clock {
  constructor(players?: Iterable<Player>);
  readonly players: Set<Player>;
  /** Called once all the players have ticked. Look for hits here, and a long frame misses none. */
  onTick?: () => void;
  /** The sum of its players' shakes. */
  readonly shake: Shake;
  update(seconds: number): void;
}

export const phaser: {
  /** Loads the pages. Call it in the scene's `preload`. */
  preload(scene: any): void;
  /** Adds a `Phaser.GameObjects.Image` that shows the player. Move and turn the player, not the image. */
  add(scene: any, player: Player): any;
  /** Runs the clock until the scene shuts down, and shakes the camera: by default the main one. */
  run(scene: any, clock: Clock, camera?: any): void;
};

export const pixi: {
  /** Loads the pages. `PIXI` needs `Assets`, `Rectangle`, `Sprite` and `Texture`. */
  load(PIXI: any): Promise<void>;
  /** Makes a `PIXI.Sprite` that shows the player. Move and turn the player, not the sprite. */
  sprite(PIXI: any, player: Player): any;
  /** Runs the clock until the result is called. It sets the container's position, pivot and angle: by default the stage's. */
  run(app: any, clock: Clock, container?: any): () => void;
};
