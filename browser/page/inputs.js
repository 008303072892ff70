// Turns taps, keys and typing into inputs for the game. The templates say which button is which control.

const ROLL = "roll 0 ";
/** @type {Record<string, string>} The names that shutbox/loop/router.py has for keys. */
const KEY_NAMES = {
  " ": "space", Enter: "return", Escape: "escape", F1: "f1",
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
};

/** @param {Event | Touch} event */
function buttonOf({ target }) {
  const button = target instanceof Element ? target.closest("[data-control]") : null;
  return button instanceof HTMLElement ? button : null;
}

/** The tile or die on which a finger came down, unless it has slid off since.
 * @param {Touch} finger */
function swungBy(finger) {
  const button = buttonOf(finger);
  if (!button || !("swings" in button.dataset)) return null;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const { clientX: x, clientY: y } = finger;
  return left <= x && x <= right && top <= y && y <= bottom ? button : null;
}

/** @param {KeyboardEvent} event */
function nameOf(event) {
  if (event.altKey || event.isComposing) return "";
  if (event.ctrlKey || event.metaKey) return event.key === "z" ? "ctrl+z" : "";
  // On a French keyboard, the row of digits types other signs.
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  return digit ?? KEY_NAMES[event.key] ?? (event.key.length === 1 ? event.key.toLowerCase() : "");
}

/** Whether the browser has its own use for the key, where the focus is.
 * @param {string} name @param {EventTarget | null} target */
function isTheBrowsers(name, target) {
  if (!(target instanceof Element)) return false;
  if (target.matches("input:not([type])")) return name !== "return" && name !== "escape";
  return (name === "return" || name === "space") && target.matches("button, a, input");
}

/** @param {{send: (input: Input) => void, expect: (button: HTMLElement) => void, open: (file: File) => void}} game */
export function listen({ send, expect, open }) {
  let isHeld = false;

  function lift() {
    if (isHeld) send({ lifted: true });
    isHeld = false;
  }

  // ROLL goes down and comes up with the finger, so that it can be held as on a box.
  addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || isHeld || !buttonOf(event)?.matches(".roll")) return;
    isHeld = true;
    send({ touched: ROLL });
  });
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, lift);
  addEventListener("blur", lift);

  addEventListener("click", (event) => {
    const button = buttonOf(event);
    const touched = button?.dataset.control;
    if (!button || !touched || (event.detail && button.matches(".roll"))) return;
    if ("swings" in button.dataset) expect(button);
    send({ touched });
    if (touched === ROLL) send({ lifted: true });
  });
  // A tile or a die does not wait for the click, which never comes if two fingers flip two tiles.
  addEventListener("touchend", (event) => {
    const flipped = event.cancelable ? [...event.changedTouches].map(swungBy).filter((one) => one !== null) : [];
    if (flipped.length) event.preventDefault();
    for (const button of flipped) button.click();
  }, { passive: false });
  // A click leaves the focus where it was, so Space still rolls, and a phone's keyboard stays up.
  addEventListener("mousedown", (event) => buttonOf(event) && event.preventDefault());

  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (!name || isTheBrowsers(name, event.target) || document.querySelector("#screen[inert]")) return;
    const hasMore = [...document.querySelectorAll("main, .body")].some((one) => one.scrollHeight > one.clientHeight);
    if (!(hasMore && (name === "up" || name === "down"))) event.preventDefault();
    if (!event.repeat) send({ key: name });
  });

  addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type !== "file") send({ field: target.value });
  });
  // The menu may close while a file is being looked for, so this listens to the field itself.
  addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.type === "file")) return;
    target.value = ""; // or the same file could not be picked again, once it has been mended
    target.onchange = () => target.files?.[0] && open(target.files[0]);
  });
}
