import * as Phaser from "phaser";
import { phaser } from "/art/Pip.js";

export async function start(clock) {
  const scene = await new Promise((resolve) => new Phaser.Game({
    type: Phaser.WEBGL,
    width: 512,
    height: 512,
    transparent: true,
    audio: { noAudio: true },
    scene: { preload() { phaser.preload(this); }, create() { resolve(this); } },
  }));
  const { game } = scene;
  game.loop.stop();
  // Screenshots have no shake, so that goes to a second camera, which follows a point within bounds.
  const camera = scene.cameras.add().setVisible(false).setBounds(0, 0, 512, 512).startFollow({ x: 256, y: 256 });
  phaser.run(scene, clock, camera);
  let time = 0;
  return {
    version: `Phaser ${Phaser.VERSION}`,
    add: (player) => phaser.add(scene, player),
    step: (milliseconds) => game.headlessStep(time += milliseconds, milliseconds),
    boundsOf: (image) => image.getBounds(),
    view() {
      camera.preRender();
      return camera.matrixCombined ?? camera.matrix;
    },
    screenshot() {
      game.step(time, 0);
      return game.canvas.toDataURL();
    },
  };
}
