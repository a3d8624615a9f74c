import assert from "node:assert/strict";
import { test } from "node:test";
import { bestMove, inTerminal, LINK, onTelegram } from "./support/bot.js";
import { control, movable, open, PHONE, rows, sees, square } from "./support/browser.js";
import { ANN, BOB, CY, GROUP, until } from "./support/telegram.js";

/** From the centre, Black wins on the last of these: each move's word, and its counter's square. */
const BLACK_WINS = [
  ["up", "c2"],
  ["up", "c1"],
  ["left", "d1"],
  ["down", "d2"],
  ["left", "e2"],
  ["up", "e1"],
];

test("a page plays a whole game against a chat, and reviews it", async (t) => {
  const { telegram, launch } = await onTelegram(t);
  await telegram.begin("/challenge");
  const ann = await open(t, await launch(ANN, GROUP));
  for (const [ply, [word, from]] of BLACK_WINS.entries()) {
    if (ply % 2 === 0) {
      await movable(ann, from).tap();
      await sees(ann, "Waiting for Bob");
      assert.equal(await ann.locator("[data-movable]").count(), 0);
    } else {
      telegram.say(BOB, GROUP, `/move ${word}`);
      await square(ann, from, '[data-holds="hole"]').waitFor();
    }
  }
  await sees(ann, /Bob.*won/);
  await telegram.find(GROUP, "Bob 🌑 won");

  await control(ann, "Review").tap();
  const slider = ann.getByRole("slider");
  await slider.fill("3");
  await square(ann, "d1", '[data-holds="hole"]').waitFor();
  assert.equal(await ann.locator("#graph rect.black").count(), BLACK_WINS.length + 1);
  await ann.reload();
  await square(ann, "d1", '[data-holds="hole"]').waitFor();
});

test("two pages play a game and its rematch, while a third watches", async (t) => {
  const { bot } = await inTerminal(t);
  await bot.type("<b>Ann: /challenge @bob", /Accept/);
  await bot.press("bob", "Accept", /Live board/);
  const pages = [];
  for (const who of ["<b>Ann", "bob", "cy"]) {
    await bot.type(`${who}: /board`, /Live board/);
    pages.push(await open(t, (await bot.press(who, "Live board", LINK))[0], {}));
  }
  const [ann, bob, cy] = pages;
  await sees(cy, "You are watching");
  assert.equal(await cy.locator(".name").first().textContent(), "<b>Ann");
  assert.equal(await cy.locator("b, [data-movable], .control").count(), 0);

  await square(ann, "a1").click();
  await sees(ann, "Tap a green counter");
  for (const [ply, [, from]] of BLACK_WINS.entries()) {
    // Ann drags, and Bob clicks.
    if (ply % 2 === 0) await movable(ann, from).dragTo(ann.locator('[data-holds="hole"]'));
    else await movable(bob, from).click();
    await square(cy, from, '[data-holds="hole"]').waitFor();
  }
  for (const page of pages) await sees(page, /bob.*won/);

  await control(ann, "Rematch").click();
  await control(bob, "Accept").click();
  await movable(bob, "c2").click();
  await movable(ann, "c1").waitFor();
  await control(ann, "Draw").click();
  await control(bob, "Accept Draw").click();
  await control(ann, "Rematch").waitFor();
  await cy.reload();
  await sees(cy, "nothing to watch");
});

test("a rung is won by the keyboard alone, and each move is announced", async (t) => {
  const { link } = await inTerminal(t);
  const page = await open(t, link, {});
  await sees(page, "Rung 1");
  const next = control(page, "Next rung");
  for (;;) {
    await page.locator("[data-movable]").or(next).first().waitFor();
    if (await next.isVisible()) break;
    const word = await bestMove(`${await rows(page)} w`);
    await page.keyboard.press(`Arrow${word[0].toUpperCase()}${word.slice(1)}`);
  }
  assert.match(await page.locator("#announcer").textContent(), /White.*: [a-e][1-5] to [a-e][1-5]\./);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await sees(page, "Rung 2");

  const again = await open(t, link);
  await sees(again, "press Live board in the chat");
});

test("a Mini App takes good data, and refuses what is altered or stale", async (t) => {
  const { telegram, launch } = await onTelegram(t);
  telegram.say(ANN, ANN.id, "/practice");
  const address = await launch(ANN, ANN.id, { theme: { bg_color: "#17212b" } });
  const listen = (page) =>
    page.addInitScript(() => {
      window.events = [];
      window.TelegramWebviewProxy = { postEvent: (type) => window.events.push(type) };
    });
  const good = await open(t, address, PHONE, listen);
  await good.locator("[data-movable]").first().tap();
  assert.deepEqual(await good.evaluate(() => [document.documentElement.dataset.theme, location.hash, window.events]), [
    "dark",
    "",
    ["web_app_ready", "web_app_expand", "web_app_setup_swipe_behavior", "web_app_trigger_haptic_feedback"],
  ]);

  for (const bad of [address.replace("Ann", "Eve"), await launch(ANN, ANN.id, { age: 86_401 })]) {
    const page = await open(t, bad);
    await sees(page, "I cannot tell who you are");
    assert.equal(await page.locator("#board").isVisible(), false);
  }
  await sees(await open(t, await launch(CY, ANN.id)), "Go back to the chat");
});

test("a page comes back after the bot is killed, with the true state", async (t) => {
  const { bot, telegram, launch } = await onTelegram(t);
  await telegram.begin("/challenge");
  const [ann, bob] = [await open(t, await launch(ANN, GROUP)), await open(t, await launch(BOB, GROUP))];
  await movable(ann, "c2").tap();
  await movable(bob, "c1").waitFor();
  const before = await rows(bob);

  // The bot is frozen first, so that this move shows on the page and never reaches the disk.
  bot.freeze();
  await movable(bob, "c1").tap();
  await square(bob, "c1", '[data-holds="hole"]').waitFor();
  await bot.kill();
  await sees(ann, "Reconnecting");
  bot.start();
  await movable(bob, "c1").waitFor();
  await until("the page to be back", async () => !(await ann.getByText("Reconnecting").count()));
  assert.deepEqual([await rows(ann), await rows(bob)], [before, before]);
  for (const [ply, [, from]] of [...BLACK_WINS.entries()].slice(1)) await movable([ann, bob][ply % 2], from).tap();
  await telegram.find(GROUP, "Bob 🌑 won");
});
