import assert from "node:assert/strict";
import { test } from "node:test";
import { onTelegram } from "./support/bot.js";
import { control, look, movable, open, sees, square } from "./support/browser.js";
import { ANN, BOB, GROUP } from "./support/telegram.js";

const times = (page) => page.getByRole("timer").allTextContents();

test("a 1+1 game, with moves chosen ahead, is played to a flag on which both pages and the chat agree", async (t) => {
  const { telegram, launch } = await onTelegram(t);
  telegram.say(ANN, GROUP, "/challenge @bob 1+1");
  const visit = async (user) => open(t, await launch(user, GROUP, { theme: {} }), { reducedMotion: "reduce" });
  const [ann, bob] = [await visit(ANN), await visit(BOB)];
  await sees(ann, "once it is accepted");
  await look(bob, "invitation");
  await control(bob, "Accept").click();
  await sees(bob, "Waiting for Ann");
  assert.deepEqual(await times(bob), ["1:00", "1:00"]);

  await square(bob, "c1").click();
  await movable(ann, "c2").click();
  await movable(ann, "d1").waitFor();
  await square(bob, "a1").click();
  await movable(ann, "d1").click();
  await sees(bob, "not possible now");

  await square(ann, "e2").click();
  await ann.getByRole("button", { name: "Next move: e2 · Cancel" }).click();
  await movable(bob, "d2").click();
  await movable(ann, "e2").waitFor();
  await square(bob, "e1").click();
  await look(bob, "ahead");

  await ann
    .locator(".player.low")
    .getByText(/^0:0\d\.\d$/)
    .waitFor();
  assert.equal(await ann.locator("#warning").textContent(), "Little time left");
  await look(ann, "little-time");
  for (const page of [ann, bob]) await sees(page, /Bob.*won: Ann.*ran out of time/);
  const [white, black] = await times(ann);
  assert.deepEqual([white, black], ["0:00.0", (await times(bob))[1]]);
  assert.match((await telegram.find(GROUP, "ran out of time")).text, new RegExp(`⚪ 0:00 · 🌑 ${black}`));
});
