// Being a Mini App. Telegram's own script would come from another host, and these few events are all that is needed.

import { telegramTheme } from "./launch.js";

/**
 * @param {string} eventType
 * @param {object} eventData
 */
function post(eventType, eventData = {}) {
  if (!telegramTheme) return;
  const app = /** @type {{ TelegramWebviewProxy?: { postEvent(type: string, data: string): void } }} */ (window);
  if (app.TelegramWebviewProxy) app.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "https://web.telegram.org");
}

/** Takes light or dark from Telegram's background, which need not be the system's. */
function followTheme() {
  const background = /"bg_color":\s*"#(\w\w)(\w\w)(\w\w)"/.exec(telegramTheme ?? "");
  if (!background) return;
  const brightness = background.slice(1).reduce((sum, part) => sum + parseInt(part, 16), 0) / 3;
  document.documentElement.dataset.theme = brightness < 128 ? "dark" : "light";
}

export function greetTelegram() {
  followTheme();
  post("web_app_ready");
  post("web_app_expand");
  // Otherwise dragging a counter downwards would close the app.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}

export function buzz() {
  post("web_app_trigger_haptic_feedback", { type: "impact", impact_style: "light" });
}
