// Enough of Telegram, on loopback, for a chat to play against a page.

import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export const TOKEN = "4242:not-a-real-token";
export const GROUP = -100;
export const [ANN, BOB, CY] = ["Ann", "Bob", "Cy"].map((name, index) => ({
  id: index + 1,
  is_bot: false,
  first_name: name,
  username: name.toLowerCase(),
  language_code: "en",
}));

export async function until(what, probe) {
  for (let tries = 0; tries < 3000; tries++) {
    const found = await probe();
    if (found) return found;
    await sleep(20);
  }
  throw new Error(`gave up waiting for ${what}`);
}

const seconds = () => Math.floor(Date.now() / 1000);
const chatOf = (id) => ({ id, type: id < 0 ? "supergroup" : "private" });
const buttonOf = (message, label) =>
  message.reply_markup?.inline_keyboard.flat().find(({ text }) => text.includes(label));

export class Telegram {
  messages = [];
  #updates = [];
  #server = createServer(async (request, response) => {
    const body = await json(request).catch(() => ({}));
    const result = await this.#answer(request.url.split("/").pop().toLowerCase(), body);
    response.end(JSON.stringify({ ok: true, result }));
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  async #answer(method, body) {
    const message = this.messages.find(({ message_id }) => message_id === body.message_id);
    switch (method) {
      case "getme":
        return { id: 4242, username: "test_bot", has_main_web_app: true };
      case "getupdates": {
        const unseen = () => this.#updates.filter((update) => update.update_id >= (body.offset ?? 0));
        for (let tries = 0; tries < 50 && !unseen().length; tries++) await sleep(20);
        return unseen();
      }
      case "sendmessage":
        this.messages.push({ ...body, message_id: this.messages.length + 1000 });
        return this.messages.at(-1);
      case "editmessagetext":
      case "editmessagereplymarkup":
      case "deletemessage":
        Object.assign(message, { reply_markup: undefined }, body);
        return true;
      case "getwebhookinfo":
        return { url: "" };
      case "getmycommands":
        return [];
      default:
        return method.startsWith("get") ? { description: "", short_description: "" } : true;
    }
  }

  #push(update) {
    this.#updates.push({ update_id: this.#updates.length + 1, ...update });
  }

  say(from, chat, text) {
    this.#push({ message: { message_id: this.#updates.length + 1, date: seconds(), chat: chatOf(chat), from, text } });
  }

  /** Waits for the latest message there with those words, in its text or on a button. */
  find(chat, words) {
    const hasThem = (message) => message.chat_id === chat && (message.text.includes(words) || buttonOf(message, words));
    return until(`"${words}" in chat ${chat}`, () => this.messages.findLast(hasThem));
  }

  async press(from, chat, label) {
    const shown = await this.find(chat, label);
    const message = { message_id: shown.message_id, date: seconds(), chat: chatOf(chat) };
    const data = buttonOf(shown, label).callback_data;
    this.#push({ callback_query: { id: String(this.#updates.length), from, chat_instance: "1", message, data } });
  }

  /** Ann challenges Bob in the group, and he accepts. */
  async begin(command) {
    this.say(ANN, GROUP, `${command} @bob`);
    await this.press(BOB, GROUP, "Accept");
  }

  /** The address that Telegram would open for a press on Live board there. `site` is the main Mini App's. */
  async launch(user, chat, site, { age = 0, theme = { bg_color: "#ffffff" } } = {}) {
    const { web_app, url } = buttonOf(await this.find(chat, "✨"), "✨");
    const fields = new URLSearchParams({ user: JSON.stringify(user), auth_date: seconds() - age, signature: "x" });
    if (url) fields.set("start_param", new URL(url).searchParams.get("startapp"));
    fields.sort();
    const secret = createHmac("sha256", "WebAppData").update(TOKEN).digest();
    const signed = [...fields].map(([name, value]) => `${name}=${value}`).join("\n");
    fields.set("hash", createHmac("sha256", secret).update(signed).digest("hex"));
    const fragment = new URLSearchParams({ tgWebAppData: fields, tgWebAppThemeParams: JSON.stringify(theme) });
    return `${web_app?.url ?? site}#${fragment}`;
  }
}
