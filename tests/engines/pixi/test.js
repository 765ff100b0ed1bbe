import { testInBrowser } from "../support/browser.js";

await testInBrowser({ engine: "pixi", heading: "In Pixi", name: "pixi.js", builds: ["pixi.js/dist/pixi.min.mjs"] });
