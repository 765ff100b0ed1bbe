import * as PIXI from "pixi.js";
import { pixi } from "/art/Pip.js";

export async function start(clock) {
  const app = new PIXI.Application();
  await app.init({ width: 512, height: 512, backgroundAlpha: 0, autoStart: false });
  await pixi.load(PIXI);
  // Screenshots have no shake, so that goes to an empty container. Only they are drawn, and long frames are not cut short.
  const shaken = new PIXI.Container();
  pixi.run(app, clock, shaken);
  app.ticker.remove(app.render, app);
  app.ticker.minFPS = 0;
  return {
    version: `Pixi ${PIXI.VERSION}`,
    add: (player) => app.stage.addChild(pixi.sprite(PIXI, player)),
    step: (milliseconds) => app.ticker.update(app.ticker.lastTime + milliseconds),
    boundsOf(sprite) {
      sprite.onRender();
      return sprite.getBounds();
    },
    view: () => shaken.getGlobalTransform(),
    screenshot() {
      app.render();
      return app.canvas.toDataURL();
    },
  };
}
