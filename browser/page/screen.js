// Draws each frame over the last. A tile or a die moves at once, as wood would, and the game follows.
import morphdom from "./morphdom.js";

const LIE = /\b(open|chosen|shut)\b/;
let html = "";
/** What the player has moved and the game has not yet answered: whether each is down, by its control.
 * @type {Map<string, boolean>} */
const expected = new Map();
/** Whether the screen differs from the game's last frame, for that reason. */
let isAhead = false;
/** Settles once the last swing has reached the screen. The game's answer must not hold that up. */
export let swung = Promise.resolve();

/** @param {Element} button @param {boolean} down */
function swing(button, down) {
  isAhead = true;
  button.setAttribute("aria-pressed", String(down));
  const tile = button.closest("li");
  if (tile) tile.className = tile.className.replace(LIE, down ? "chosen" : "open");
}

/** @param {HTMLElement} button */
export function expect(button) {
  const down = button.getAttribute("aria-pressed") !== "true";
  expected.set(button.dataset.control ?? "", down);
  swing(button, down);
  swung = new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}

function paint() {
  const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
  const before = screen.querySelector("main");
  const template = document.createElement("template");
  template.innerHTML = html;
  isAhead = false;
  for (const [control, down] of expected) {
    const button = template.content.querySelector(`[data-control="${control}"]`);
    if (button && button.getAttribute("aria-pressed") !== String(down)) swing(button, down);
  }
  morphdom(screen, /** @type {Element} */ (template.content.firstElementChild), {
    // A field is ahead of the game, and knows letters that the box's font does not.
    onBeforeElUpdated: (old, fresh) => !(old instanceof HTMLInputElement || old.isEqualNode(fresh)),
  });
  const main = /** @type {HTMLElement} */ (screen.querySelector("main"));
  if (main !== before) focusOn(main);
}

/** A screen reader then starts at the top of a new page, and keys reach the game.
 * @param {HTMLElement} main */
function focusOn(main) {
  const field = main.querySelector("input:not([type])");
  if (field instanceof HTMLInputElement) {
    field.focus();
    return field.setSelectionRange(field.value.length, field.value.length);
  }
  const top = main.querySelector("h2[tabindex]") ?? main;
  /** @type {HTMLElement} */ (top).focus({ preventScroll: true });
}

/** @param {Frame} frame */
export function draw(frame) {
  const colours = /** @type {HTMLElement} */ (document.getElementById("colours"));
  if (colours.textContent !== frame.colours) colours.textContent = frame.colours;
  if (document.documentElement.lang !== frame.language) document.documentElement.lang = frame.language;
  if (document.title !== frame.title) document.title = frame.title;
  html = frame.html;
  paint();
}

/** The game has answered everything, so its last frame is the truth. */
export function settle() {
  expected.clear();
  if (isAhead) paint();
}
