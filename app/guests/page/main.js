// A guest's page. It knows no game: the host sends pictures and targets, and is told what was touched.

import { byId, remember } from "./dom.js";
import { Door } from "./door.js";
import { Link } from "./link.js";
import { Projector } from "./projector.js";
import { playSounds, setUpSound } from "./sound.js";
import { Targets } from "./targets.js";
import { Words } from "./words.js";

/** @typedef {import("./messages").Message} Message */

const RESIZE_MS = 120;
/** The host stops sending when it has not heard of 24 pictures. */
const PICTURES_A_RECEIPT = 8;

const link = new Link({ opened, lost, received });
const projector = new Projector(/** @type {HTMLCanvasElement} */ (byId("film")));
const targets = new Targets(projector, link);
const words = new Words(link);
const door = new Door(link, comeBack);

let secret = remember("sessionStorage", "secret");
/** Messages are shown in turn, though pictures take time to read. */
let queue = Promise.resolve();
/** Counts the connections, so that what an earlier one brought is dropped. */
let era = 0;
/** @type {import("./projector").Reel | null} */
let nextReel = null;
let lastReceipt = 0;
let sizeSent = "";
let resizeTimer = 0;

function sendSize() {
  const page = byId("table").getBoundingClientRect();
  const room = byId("room").getBoundingClientRect();
  const density = Math.min(100 * devicePixelRatio, 1000);
  const size = [page.width, page.height, density, room.x, room.y, room.width, room.height].map(Math.floor).join(" ");

  if (size !== sizeSent && room.width >= 1 && room.height >= 1) link.send("size", (sizeSent = size));
}

function opened() {
  const secrets = [location.hash.slice(1), secret, remember("localStorage", "secret")];

  era++;
  lastReceipt = 0;
  sizeSent = "";
  link.send("hello", ...secrets.map((each) => (/^[0-9a-f]{32}$/.test(each) ? each : "-")));
  sendSize();
}

function lost() {
  era++;
  targets.show(null);
  byId("lost").hidden = false;
}

/** @param {boolean} asOtherTab */
function comeBack(asOtherTab) {
  if (asOtherTab) secret = remember("sessionStorage", "secret", remember("localStorage", "secret"));
  link.open();
}

/** @param {import("./messages").Table} table */
function showTable(table) {
  if (nextReel) projector.play(nextReel);
  nextReel = null;

  door.hide();
  byId("table").classList.remove("veiled");
  targets.show(table);
  words.show(table);
  playSounds(table.sounds, projector.msLeft);

  if (table.picture >= lastReceipt + PICTURES_A_RECEIPT) link.send("seen", (lastReceipt = table.picture));
}

/** @param {import("./messages").Door} message */
function showDoor(message) {
  byId("table").classList.add("veiled");
  targets.show(null);
  words.leave();
  door.show(message);
}

/**
 * @param {Message} message
 * @param {Blob} bytes
 * @param {number} itsEra
 */
async function show(message, bytes, itsEra) {
  if (message.type === "film") nextReel = await projector.load(message, bytes);
  if (message.type === "table") await projector.wrapUp();
  if (itsEra !== era) return;

  switch (message.type) {
    case "film":
    case "pong":
    case "secret":
      break;
    case "table":
      showTable(message);
      break;
    case "clocks":
      words.showClocks(message.clocks);
      break;
    case "rules":
      words.showRules(message, bytes);
      break;
    case "reload":
      location.reload();
      break;
    default:
      // The last picture of a game stays, when the host leaves after it.
      if (message.type === "bye" && message.reason === "home" && words.isOver) targets.show(null);
      else showDoor(message);
  }
}

/**
 * @param {Message} message
 * @param {Blob} bytes
 */
function received(message, bytes) {
  const itsEra = era;

  byId("lost").hidden = true;
  if (message.type === "bye") link.close();
  if (message.type === "secret") {
    secret = message.secret;
    remember("sessionStorage", "secret", secret);
    remember("localStorage", "secret", secret);
  }

  // A picture that cannot be read leaves a hole in all that follow, so they are asked for afresh.
  queue = queue.then(() => show(message, bytes, itsEra)).catch((error) => {
    console.error(error);
    if (itsEra === era && link.wanted) link.retry();
  });
}

addEventListener("resize", () => {
  clearTimeout(resizeTimer);
  resizeTimer = setTimeout(sendSize, RESIZE_MS);
});
addEventListener("hashchange", () => link.open());
setUpSound();
link.open();
