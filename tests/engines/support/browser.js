// Runs a web engine, the few lines of its page and the example in Chromium.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { once } from "node:events";
import { copyFile, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { assertShowsArt, compare, docsHit, docsLines, exportFolder, packages, plan, require, root, stem } from "./reference.js";

const folders = { art: exportFolder, npm: packages, tests: join(root, "tests/engines") };
const types = { ".js": "text/javascript", ".mjs": "text/javascript", ".html": "text/html", ".png": "image/png" };
let html = "";
const server = createServer(async (request, response) => {
  const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
  const [, top, ...rest] = (path === "/art/Pip.js" ? `/art/${stem}.js` : path).split("/");
  try {
    const body = top ? await readFile(join(folders[top], ...rest)) : html;
    response.writeHead(200, { "content-type": types[top ? extname(path) : ".html"] ?? "application/octet-stream" }).end(body);
  } catch {
    response.writeHead(404).end();
  }
});
await once(server.listen(0, "127.0.0.1"), "listening");
const browser = await require("playwright-core").chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
});

/** Opens a page for `use`, and fails on any error in it. */
async function visit(path, use) {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  page.setDefaultTimeout(120_000);
  const failure = new Promise((_, reject) => {
    page.on("pageerror", reject);
    page.on("console", (message) => message.type() === "error" && reject(new Error(message.text())));
  });
  const visited = page.goto(`http://127.0.0.1:${server.address().port}/${path}`).then(() => use(page));
  const result = await Promise.race([failure, visited]);
  await page.close();
  return result;
}

function visitScript(imports, script, use) {
  html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin: 0">
    <script type="importmap">${JSON.stringify({ imports })}</script><script type="module">${script}</script>`;
  return visit("", use);
}

async function checkTrace(engine, imports) {
  const { version, played, screenshots, data } = await visitScript(imports, "", async (page) => JSON.parse(
    await page.evaluate(async ([engine, plan]) => {
      const { trace } = await import("/tests/support/page.js");
      return JSON.stringify(await trace(await import(`/tests/${engine}/engine.js`), JSON.parse(plan)));
    }, [engine, JSON.stringify(plan)])));
  compare(version, played, (name) => Buffer.from(screenshots[name].split(",")[1], "base64"), data);
}

function checkDocs(heading, imports) {
  const script = docsLines("engine-web.md", "The few lines", heading) + "Object.assign(window, { pip, dummy });";
  return visitScript(imports, script, async (page) => {
    await page.waitForFunction("window.pip?.time > 0");
    if (docsHit) {
      await page.evaluate(`dummy.x = pip.x + ${docsHit.x}; dummy.y = pip.y + ${docsHit.y}`);
      const [message] = await Promise.all([
        page.waitForEvent("console", (message) => message.text().startsWith("damage")),
        page.keyboard.press("Space"),
      ]);
      assert.equal(message.text(), `damage ${docsHit.damage}`);
    }
    assertShowsArt(await page.screenshot({ clip: { x: 0, y: 0, width: 512, height: 512 } }), "the page's lines");
  });
}

function checkExample() {
  return visit(`art/${encodeURIComponent(stem)}.example.html`, async (page) => {
    await page.getByText("Damage dealt: 0").waitFor();
    const data = await page.evaluate(async () => (await import("/art/Pip.js")).data);
    if (data.fighter?.moves.length) {
      await page.keyboard.press("z");
      await page.getByText(/Damage dealt: [1-9]/).waitFor();
    }
    for (const key of ["x", "b", "ArrowLeft", ...Object.keys(data.clips).fill("n")]) {
      await page.keyboard.press(key);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    assertShowsArt(await page.locator("canvas").screenshot(), "the example's lines");
  });
}

/** Holds the exported data to its declared types. Under its own name, TypeScript would pass the module over for them. */
async function checkTypes() {
  const folder = await mkdtemp(join(tmpdir(), "sprout-types-"));
  try {
    const source = await readFile(join(exportFolder, `${stem}.js`), "utf8");
    await writeFile(join(folder, "player.js"), source.replace(`"./${stem}.js"`, '"./Sprite.js"'));
    await copyFile(join(exportFolder, `${stem}.d.ts`), join(folder, "Sprite.d.ts"));
    const options = "--noEmit --strict --allowJs --checkJs --target es2022 --module es2022 --moduleResolution bundler";
    execFileSync(join(packages, ".bin/tsc"), [...options.split(" "), "player.js"], { cwd: folder, stdio: "inherit" });
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** `builds` are the engine's modules in node_modules, each of which stands in turn for `import ... from name`. */
export async function testInBrowser({ engine, heading, name, builds }) {
  try {
    for (const build of builds) {
      const imports = { [name]: `/npm/${build}` };
      await checkTrace(engine, imports);
      await checkDocs(heading, imports);
    }
    await checkExample();
    await checkTypes();
    console.log(`${engine}, ${stem}: the page's lines and the example run`);
  } finally {
    await browser.close();
    server.close();
  }
}
