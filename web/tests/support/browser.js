// Headless Chromium, which can reach only loopback.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
});
after(() => browser.close());

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** Opens a page that fails the test if it throws, or breaks its content security policy. */
export async function open(test, address, options = PHONE, prepare = () => {}) {
  const context = await browser.newContext({ locale: "en", ...options });
  context.setDefaultTimeout(60_000);
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content.Security|Trusted/i.test(message.text()) && faults.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await prepare(page);
  await page.goto(address);
  return page;
}

export const square = (page, name, state = "") => page.locator(`button[data-square="${name}"]${state}`);
export const movable = (page, name) => square(page, name, "[data-movable]");
export const control = (page, label) => page.locator("#controls").getByRole("button", { name: label }).first();
export const sees = (page, words) => page.locator("h1, #lines, .toast").getByText(words).first().waitFor();

/** The position in the game's notation, without the side to move. */
export async function rows(page) {
  const holds = await page.locator("[data-square]").evaluateAll((all) => all.map((each) => each.dataset.holds));
  const letters = holds.map((piece) => (piece === "hole" ? "." : piece[0])).join("");
  return letters.match(/.{5}/g).join("/");
}

const SIZES = { phone: PHONE.viewport, desktop: { width: 1280, height: 800 } };

/** Checks a screen in each size and theme. With SCREENSHOTS set to a folder, the pictures are saved there. */
export async function look(page, name) {
  await page.evaluate(axe.source);
  for (const [size, viewport] of Object.entries(SIZES)) {
    for (const colorScheme of ["light", "dark"]) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => axe.run());
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
      assert.deepEqual(found, [], `${name}, ${size}, ${colorScheme}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: join(folder, `${name}-${size}-${colorScheme}.png`) });
    }
  }
}
