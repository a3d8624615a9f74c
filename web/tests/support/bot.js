// The real binary, in a folder of its own, with nothing in its environment that could lead off this machine.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { Telegram, TOKEN, until } from "./telegram.js";

const TARGET = resolve(import.meta.dirname, "../../..", process.env.CARGO_TARGET_DIR ?? "target");
const BINARY = process.env.LEWTHWAITE ?? join(TARGET, "debug/lewthwaite");

class Bot {
  output = "";
  #folder = mkdtempSync(join(tmpdir(), "lewthwaite-"));
  #child;

  constructor(test, args, env = {}) {
    Object.assign(this, { args, env });
    test.after(async () => {
      await this.kill();
      rmSync(this.#folder, { recursive: true });
      assert.doesNotMatch(this.output, /ERROR|panicked/);
    });
  }

  start() {
    this.#child = spawn(BINARY, this.args, { cwd: this.#folder, env: this.env });
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        this.output += text;
      });
    }
  }

  freeze() {
    this.#child.kill("SIGSTOP");
  }

  async kill() {
    if (this.#child.kill("SIGKILL")) await once(this.#child, "exit");
  }

  /** Types a line in the terminal, and waits for what it prints to match. */
  type(line, pattern) {
    const from = this.output.length;
    this.#child.stdin.write(`${line}\n`);
    return until(`${pattern} after "${line}"`, () => pattern.exec(this.output.slice(from)));
  }

  /** Presses the terminal's latest button with that label. */
  press(who, label, pattern) {
    const number = [...this.output.matchAll(/\[(\d+): ([^\]]*)\]/g)].findLast((match) => match[2].includes(label))[1];
    return this.type(`${who}: ${number}`, pattern);
  }
}

export const LINK = /http:\S+#\w+/;

/** `lewthwaite play --web`, and the link that it prints. */
export async function inTerminal(test) {
  const bot = new Bot(test, ["play", "--web"]);
  bot.start();
  return { bot, link: (await until("a link", () => LINK.exec(bot.output)))[0] };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `lewthwaite serve` on a loopback Telegram, with the page under a path. */
export async function onTelegram(test) {
  const [telegram, address] = [new Telegram(), `127.0.0.1:${await freePort()}`];
  const site = `http://${address}/board`;
  const env = { TELEGRAM_TOKEN: TOKEN, TELEGRAM_API_URL: await telegram.start(), WEB_ADDR: address, WEB_URL: site };
  const bot = new Bot(test, ["serve"], env);
  test.after(() => telegram.stop());
  bot.start();
  return { bot, telegram, site, launch: (user, chat, options) => telegram.launch(user, chat, site, options) };
}

/** The quickest win in a position, from the solver. */
export async function bestMove(position) {
  const child = spawn(BINARY, ["analyze", "--json", position], { env: {} });
  const wins = (await json(child.stdout)).moves.filter(({ value }) => value === "win");
  return wins.sort((one, other) => one.plies - other.plies)[0].move;
}
