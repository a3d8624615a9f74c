// The live board. It shows the screens that the bot sends, and sends back what is pressed. It has no rules or words.

import { chooseAhead, offerAhead } from "./ahead.js";
import { position, showPosition } from "./board.js";
import { Connection } from "./connection.js";
import { byId, make } from "./elements.js";
import { showGraph, slider } from "./graph.js";
import { listen } from "./input.js";
import { keep } from "./launch.js";
import { showPlayers, stopCounting } from "./players.js";
import { isSame, SQUARES, slid } from "./position.js";
import { buzz, greetTelegram } from "./telegram.js";
import { paragraphs, spoken, write } from "./text.js";

/** @import { Board, FromBot, Line, Position, Screen, Words } from "./protocol.js" */

const NOTICE_MILLIS = 6000;
/** Dragging across a review asks for no more positions than the bot allows presses. */
const BETWEEN_TURNS = 250;

/** @type {Words | undefined} */
let words;
/** The screen that can be pressed. There is none while the connection is down. @type {Screen | undefined} */
let screen;
let hasConnected = false;
/** Whether a press has yet to be answered. Until then, no other is sent. */
let isWaiting = false;
/** The ply that a review is to turn to next. @type {number | undefined} */
let wantedPly;
let hasJustTurned = false;
/** By how much the bot's clock is ahead of `performance.now()`. */
let clockOffset = 0;
/** @type {number | undefined} */
let noticeTimer;

const connection = new Connection(receive, () => {
  [screen, isWaiting] = [undefined, false];
  document.body.classList.add("offline");
  // A move that was chosen before a gap must not be played after it.
  chooseAhead();
  stopCounting();
  showLinkState();
});

/** @param {Words} chosen */
function speak(chosen) {
  words = chosen;
  Object.assign(document.documentElement, { lang: words.language, dir: words.direction });
  document.title = words.title;
  byId("keys").textContent = words.keys;
}

function showLinkState() {
  const isDown = document.body.classList.contains("offline");
  byId("link-state").textContent = (isDown && words?.[hasConnected ? "reconnecting" : "connecting"]) || "";
}

function reportSight() {
  connection.send({ type: "sight", visible: !document.hidden });
}

/** @param {FromBot} message */
function receive(message) {
  if ("words" in message) speak(message.words);
  if ("now" in message) clockOffset = message.now - performance.now();
  if (message.type === "welcome") keep(message.key, message.words.language);
  if (message.type === "ping") reportSight();
  if (message.type === "ended") {
    const heading = [{ text: message.words.title }];
    const blank = { board: null, controls: [], awaits_sight: false, answers: true, notice: null };
    show({ type: "screen", lines: [heading, ...message.lines], ...blank });
  }
  if (message.type === "screen") {
    if (message.awaits_sight && !document.hidden) reportSight();
    // A screen from before the press would take back the move that is shown already.
    if (message.answers || !isWaiting) show(message);
  }
}

/** @param {Screen} next */
function show(next) {
  if (!words) return;
  const earlier = position;
  [screen, isWaiting, hasConnected] = [next, false, true];
  document.body.classList.remove("offline");
  showLinkState();
  const { board, lines } = next;
  byId("heading").replaceChildren(...write(lines[0] ?? [], words));
  byId("lines").replaceChildren(...paragraphs(lines.slice(1), words));
  byId("stage").hidden = !board;
  byId("keys").hidden = !board?.taps.length;
  if (board) {
    const movable = board.taps.filter((tap) => tap.movable).map((tap) => SQUARES.indexOf(tap.square));
    showPosition(board.holds, { movable, moved: board.moved.map((name) => SQUARES.indexOf(name)) }, words);
    showPlayers(board, clockOffset, words);
  }
  showGraph(board?.graph ?? [], words);
  showControls(next.controls, words);
  if (next.answers) showNotice(next.notice ?? [], words);
  announce(next, words);
  if (wantedPly !== undefined) turnTo(wantedPly);
  playAhead(board, earlier, words);
}

/**
 * Plays the move that was chosen, if the opponent has just moved, or else lets one be chosen while they think.
 * @param {Board | null} board
 * @param {Position} earlier What the page showed before.
 * @param {Words} words
 */
function playAhead(board, earlier, words) {
  // An undo or a match's next game can also end the wait. The move was not meant for those.
  if (!board || !(isSame(earlier, board.holds) || follows(earlier, board))) chooseAhead();
  const square = offerAhead(board?.mover && board.mover !== board.own_side ? board.own_side : null, words);
  if (square === undefined || !board?.mover) return;
  if (board.taps.some((tap) => tap.movable && tap.square === SQUARES[square])) choose(square);
  else showNotice([[{ text: words.aheadDropped }]], words);
}

/**
 * Whether the last move on `board` was made from `earlier`.
 * @param {Position} earlier
 * @param {Board} board
 */
function follows(earlier, board) {
  const farthest = SQUARES.indexOf(board.moved[board.moved.length - 1]);
  return farthest >= 0 && isSame(slid(board.holds, farthest), earlier);
}

/**
 * Reuses the buttons, so that one keeps the keyboard's focus from screen to screen.
 * @param {Screen["controls"]} controls
 * @param {Words} words
 */
function showControls(controls, words) {
  const row = byId("controls");
  const earlier = new Map([...row.querySelectorAll("button")].map((button) => [button.dataset.label, button]));
  const focused = document.activeElement;
  const hadFocus = row.contains(focused);
  const buttons = controls.map(({ label, action }) => {
    const button = earlier.get(JSON.stringify(label)) ?? make("button", "control", ...write(label, words));
    button.dataset.label = JSON.stringify(label);
    button.onclick = () => press(action);
    return button;
  });
  if (buttons.length === row.children.length && buttons.every((button, index) => button === row.children[index]))
    return;
  row.replaceChildren(...buttons);
  // If the focused control has gone, the next Tab leads to the new ones, and a second Enter presses nothing.
  if (hadFocus) (buttons.find((button) => button === focused) ?? row).focus();
}

/**
 * @param {Line[]} lines
 * @param {Words} words
 */
function showNotice(lines, words) {
  byId("notice").replaceChildren(...paragraphs(lines, words));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => byId("notice").replaceChildren(), NOTICE_MILLIS);
}

/**
 * Tells a screen reader the last move and the lines, leaving out those that it has just been told.
 * @param {Screen} screen
 * @param {Words} words
 */
function announce({ board, lines }, words) {
  const announcer = byId("announcer");
  const sentences = [board?.announcement ?? "", ...lines.map((line) => spoken(line, words))].filter(Boolean);
  const told = new Set(JSON.parse(announcer.dataset.told ?? "[]"));
  const news = sentences.filter((sentence) => !told.has(sentence));
  announcer.dataset.told = JSON.stringify(sentences);
  if (news.length) announcer.textContent = news.join(" ");
}

/**
 * Says whether the press was sent.
 * @param {string} action
 */
function press(action) {
  if (!screen || isWaiting) return false;
  isWaiting = true;
  connection.send({ type: "press", action });
  return true;
}

/** @param {number} square */
function choose(square) {
  if (screen && chooseAhead(square)) return;
  const board = screen?.board;
  const tap = board?.taps.find((tap) => tap.square === SQUARES[square]);
  if (!board || !tap || !words || !press(tap.action) || !tap.movable) return;
  showPosition(slid(board.holds, square), { movable: [], moved: [] }, words);
  offerAhead(board.own_side, words);
  buzz();
}

/** @param {number} ply */
function turnTo(ply) {
  const point = screen?.board?.graph[ply];
  wantedPly = point && (isWaiting || hasJustTurned) ? ply : undefined;
  if (point) slider.value = String(ply);
  if (!point || point.shown || hasJustTurned || !press(point.action)) return;
  hasJustTurned = true;
  setTimeout(() => {
    hasJustTurned = false;
    if (wantedPly !== undefined) turnTo(wantedPly);
  }, BETWEEN_TURNS);
}

/** @param {number} by */
function step(by) {
  turnTo(slider.valueAsNumber + by);
  return Boolean(screen?.board?.graph.length);
}

greetTelegram();
listen(choose, step);
slider.addEventListener("input", () => turnTo(slider.valueAsNumber));
document.addEventListener("visibilitychange", reportSight);

// Until the bot has said who the reader is, the page speaks the browser's language.
const inBrowsersLanguage = /** @type {Words} */ (await (await fetch(new URL("words.json", import.meta.url))).json());
if (!words) speak(inBrowsersLanguage);
showLinkState();
