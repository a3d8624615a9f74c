// Each kind of screen, on a phone and a desktop, light and dark, in both directions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { onTelegram } from "./support/bot.js";
import { look, movable, open, square } from "./support/browser.js";
import { ANN, BOB, GROUP } from "./support/telegram.js";

for (const [language, direction] of Object.entries({ en: "ltr", ar: "rtl" })) {
  test(`every screen is accessible and fits, in ${language}`, async (t) => {
    const { telegram, launch } = await onTelegram(t);
    const reader = { ...BOB, language_code: language };
    const visit = async (chat) => open(t, await launch(reader, chat, { theme: {} }), { reducedMotion: "reduce" });
    await telegram.begin("/challenge convoy 5m");
    const page = await visit(GROUP);
    telegram.say(ANN, GROUP, "/move up");
    await movable(page, "c1").waitFor();
    await page.getByRole("timer").getByText(/\d/).first().waitFor();
    assert.equal(await page.locator("html").getAttribute("dir"), direction);
    assert.ok((await square(page, "a1").boundingBox()).x < (await square(page, "e1").boundingBox()).x);
    await look(page, `game-${language}`);

    await movable(page, "c1").click();
    await page.locator(".player.to-move .white").waitFor();
    telegram.say(ANN, GROUP, "/move left");
    await movable(page, "d2").click();
    await page.locator(".player.to-move .white").waitFor();
    telegram.say(ANN, GROUP, "/resign");
    await page.locator(".player.winner").waitFor();
    await look(page, `result-${language}`);
    await page.locator(".control").last().click();
    await page.getByRole("slider").waitFor();
    await look(page, `review-${language}`);

    telegram.say(reader, reader.id, "/run");
    const run = await visit(reader.id);
    await run.locator("[data-movable]").first().waitFor();
    await look(run, `run-${language}`);

    const refused = await open(t, await launch(reader, reader.id, { theme: {}, age: 90_000 }), {});
    await refused.locator("#lines p").waitFor();
    await look(refused, `refused-${language}`);
  });
}
