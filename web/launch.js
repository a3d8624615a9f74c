// What the page was opened with, and what this tab keeps so that it can come back.

/** @import { Hello } from "./protocol.js" */

/** @typedef {{ key?: string, language?: string, theme?: string }} Kept */

const STORED_AS = "lewthwaite";

/** @returns {Kept} */
function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED_AS) ?? "{}");
  } catch {
    // A frame may be denied storage. The tab then keeps its key only until it is reloaded.
    return {};
  }
}

const fragment = location.hash.slice(1);
const fields = new URLSearchParams(fragment);
let telegram = fields.get("tgWebAppData");

/** A link in the address counts, and otherwise what the tab has kept. @type {Kept} */
const kept = telegram ? { theme: fields.get("tgWebAppThemeParams") ?? "{}" } : fragment ? { key: fragment } : recall();

/** Telegram's colours as JSON, if the page is a Mini App. */
export const telegramTheme = kept.theme;

/** @returns {Hello} */
export function hello() {
  const language = kept.language ?? navigator.language;
  if (!telegram) return { type: "hello", key: kept.key, language };
  return { type: "hello", telegram, open: new URLSearchParams(location.search).get("open"), language };
}

/**
 * Keeps the key that the bot has given this tab, and takes what it replaces out of the address.
 * @param {string} key
 * @param {string} language
 */
export function keep(key, language) {
  // A key to watch with stays in the address, so that it can be passed on.
  if (key !== fragment) history.replaceState(null, "", location.pathname);
  telegram = null;
  Object.assign(kept, { key, language });
  try {
    sessionStorage.setItem(STORED_AS, JSON.stringify(kept));
  } catch {
    // As in `recall`.
  }
}

// A new link opened in this tab changes only the fragment, which by itself loads nothing.
addEventListener("hashchange", () => location.reload());
