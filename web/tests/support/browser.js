// Headless Chromium, which can reach only loopback.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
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
