import { testInBrowser } from "../support/browser.js";

await testInBrowser({
  engine: "phaser",
  heading: "In Phaser",
  name: "phaser",
  builds: ["phaser3/dist/phaser.esm.min.js", "phaser/dist/phaser.esm.min.js"],
});
