// Joins the page to the worker that runs the game.
import { followDepth, whenBackIsPressed } from "./history.js";
import { listen } from "./inputs.js";
import { draw, expect, settle, swung } from "./screen.js";
import { play, prepareSounds, say } from "./sound.js";

const site = new URL("..", import.meta.url).href;
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: `${navigator.maxTouchPoints}` });
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
let inputs = 0;
/** @type {Frame | undefined} */
let shown;

/** @param {ToWorker} message */
const post = (message) => worker.postMessage(message);

/** @param {Input} input */
function send(input) {
  inputs += 1;
  post({ input });
}

/** @param {string} trouble */
function stop(trouble) {
  worker.terminate();
  showTrouble(trouble);
}

function begin() {
  listen({ send, expect, open: (file) => post({ file }) });
  whenBackIsPressed(() => send({ back: true }));
  prepareSounds();
  // It fails on plain HTTP, and where storage is refused. The game then needs the network to start.
  navigator.serviceWorker?.register(`${site}service-worker.js`).catch(console.warn);
}

/** So that start.js can set the next visit's table in the same language and colours.
 * @param {Frame} frame */
function remember({ language, colours }) {
  try {
    localStorage.setItem(site, JSON.stringify({ language, colours }));
  } catch {
    // The game says so itself, if there is no storage.
  }
}

/** @param {Frame} frame */
function show(frame) {
  draw(frame);
  if (!shown) begin();
  followDepth(frame.depth);
  play(frame.cues, frame.loudness);
  if (frame.language !== shown?.language || frame.colours !== shown.colours) remember(frame);
  // Some browsers put this to the player, so it waits until there is a result to keep.
  if (frame.isOver && shown && !shown.isOver) navigator.storage?.persist?.();
  shown = frame;
}

worker.onmessage = async (/** @type {MessageEvent<FromWorker>} */ { data }) => {
  await swung;
  if ("loaded" in data) progress.value = data.loaded;
  else if ("frame" in data) show(data.frame);
  else if ("speech" in data) say(data.speech);
  else if ("trouble" in data) stop(data.trouble);
  else if (data.settled === inputs) settle();
};
worker.onerror = () => stop(shown ? "failed" : "unloaded");

post({ language: document.documentElement.lang, site });
