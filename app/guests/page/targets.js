// The table's targets and decisions as buttons, and the touches on them.

import { byId, make, setText } from "./dom.js";

/** @typedef {import("./messages").Table} Table */
/** @typedef {import("./messages").Target} Target */
/** @typedef {{x: number, y: number}} Point */

/** In the page's pixels: a finger that lands this near a target, and on nothing else, gets it. */
const TOLERANCE = 14;
const DRAG_THRESHOLD = 9;
/** A click that comes this soon after a touch is that same touch. */
const ECHO_MS = 600;

/**
 * How far @point is from @box; 0 inside it.
 * @param {number[]} box
 * @param {Point} point
 */
function measureGap([x, y, width, height, angle], point) {
  const [dx, dy] = [point.x - x - width / 2, point.y - y - height / 2];
  const [cos, sin] = [Math.cos(angle / 1000), Math.sin(angle / 1000)];

  return Math.hypot(
    Math.max(Math.abs(dx * cos + dy * sin) - width / 2, 0),
    Math.max(Math.abs(dy * cos - dx * sin) - height / 2, 0)
  );
}

/**
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function setChildren(parent, children) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);

  if (children.length === parent.children.length && children.every((child, i) => child === parent.children[i])) return;

  parent.replaceChildren(...children);
  if (children.includes(focused)) focused.focus({ preventScroll: true });
}

/** @param {Event} event */
function isOnChoice(event) {
  return byId("choices").contains(/** @type {Node} */ (event.target));
}

export class Targets {
  /**
   * @param {import("./projector").Projector} projector
   * @param {import("./link").Link} link
   */
  constructor(projector, link) {
    const main = byId("main");

    this.projector = projector;
    this.link = link;
    /** @type {Table | null} */
    this.table = null;
    /** @type {Map<number, HTMLButtonElement>} */
    this.buttons = new Map();
    /** @type {{pointer: number, target: Target | undefined, from: Point, ms: number, drags: boolean} | null} */
    this.press = null;
    this.serial = 0;
    this.offeredAt = 0;
    this.releasedAt = -Infinity;

    main.addEventListener("pointerdown", (event) => this.pressed(event));
    main.addEventListener("pointermove", (event) => this.moved(event));
    main.addEventListener("pointerup", (event) => this.released(event));
    main.addEventListener("pointercancel", () => this.cancelled());
    // Whatever touch-action says, Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    main.addEventListener("touchmove", (event) => isOnChoice(event) || event.preventDefault(), { passive: false });
  }

  /** @param {Table | null} table none while nothing can be played, the host being out of reach */
  show(table) {
    const targets = table ? table.targets : [];
    const buttons = targets.map((target) => this.makeButton(target));

    if (!table || !this.table || table.offer !== this.table.offer) {
      this.offeredAt = performance.now();
      this.press = null;
    }
    if (!this.press && !(table && table.dragging)) this.projector.hold(null);

    this.table = table;
    this.buttons = new Map(targets.map((target, i) => [target.id, buttons[i]]));
    setChildren(byId("targets"), buttons.filter((_, i) => targets[i].box));
    setChildren(byId("choices"), buttons.filter((_, i) => !targets[i].box));
  }

  /** @param {Target} target */
  makeButton(target) {
    const button =
      this.buttons.get(target.id) || make("button", { onclick: (event) => this.clicked(event, target.id) });
    const { width, height } = this.projector.canvas;

    this.buttons.delete(target.id);
    button.disabled = !target.enabled;
    button.classList.toggle("advised", Boolean(target.advised));
    setText(button, target.box ? "" : target.name);
    button.setAttribute("aria-label", target.name);
    if (target.pressed) button.setAttribute("aria-pressed", "true");
    else button.removeAttribute("aria-pressed");

    button.style.cssText = "";
    if (target.box) {
      const [left, top, wide, high] = target.box.map((value, i) => `${(100 * value) / (i % 2 ? height : width)}%`);
      const transform = `rotate(${target.box[4] / 1000}rad)`;

      Object.assign(button.style, { left, top, width: wide, height: high, transform });
    }
    return button;
  }

  /**
   * @param {string} verb
   * @param {number[]} numbers
   */
  send(verb, ...numbers) {
    const whole = numbers.map((number) => Math.max(Math.round(number), 0));

    if (this.table) this.link.send(verb, ++this.serial, this.table.picture, ...whole);
  }

  /** The picture's pixels to one of the page's. */
  get ratio() {
    return this.projector.canvas.width / this.projector.canvas.clientWidth;
  }

  /** @param {PointerEvent} event */
  locate(event) {
    const { canvas } = this.projector;

    return { x: event.clientX * this.ratio, y: (event.clientY * canvas.height) / canvas.clientHeight };
  }

  /**
   * Of those that overlap, the last.
   * @param {Point} point
   * @param {boolean} onlyEnabled
   * @param {number} reach
   */
  findNearest(point, onlyEnabled, reach) {
    let nearest;

    for (const target of this.table ? this.table.targets : []) {
      const gap = target.box && (target.enabled || !onlyEnabled) ? measureGap(target.box, point) : Infinity;

      if (gap <= reach) [nearest, reach] = [target, gap];
    }
    return nearest;
  }

  /**
   * In mid-gesture a destination wins over whatever stands on it.
   * @param {Point} point
   */
  hit(point) {
    return (
      (this.table && this.table.picking ? this.findNearest(point, true, 0) : undefined) ||
      this.findNearest(point, false, 0) ||
      this.findNearest(point, true, TOLERANCE * this.ratio)
    );
  }

  /**
   * A decision, or a target chosen by keyboard or screen reader.
   * @param {MouseEvent} event
   * @param {number} id
   */
  clicked(event, id) {
    const isOnTable = byId("targets").contains(/** @type {Node} */ (event.target));

    if (!isOnTable || event.detail === 0 || performance.now() - this.releasedAt > ECHO_MS) {
      this.send("tap", id, performance.now() - this.offeredAt);
    }
  }

  /** @param {PointerEvent} event */
  pressed(event) {
    const from = this.locate(event);
    const ms = performance.now() - this.offeredAt;

    if (!this.table || this.press || event.button > 0 || isOnChoice(event)) return;

    this.projector.endWithin(0);
    this.press = { pointer: event.pointerId, target: this.hit(from), from, ms, drags: false };
    byId("main").setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  moved(event) {
    const { press } = this;
    const point = this.locate(event);

    if (!press || press.pointer !== event.pointerId || !press.target) return;

    if (!press.drags && Math.hypot(point.x - press.from.x, point.y - press.from.y) > DRAG_THRESHOLD * this.ratio) {
      press.drags = true;
      this.send("grab", press.target.id);
    }
    if (press.drags && press.target.enabled) this.projector.hold({ target: press.target.id, ...point });
  }

  /** @param {PointerEvent} event */
  released(event) {
    const { press } = this;
    const { x, y } = this.locate(event);

    this.releasedAt = performance.now();
    if (!press || press.pointer !== event.pointerId) return;

    this.press = null;
    if (press.drags && press.target) this.send("drop", press.target.id, press.ms, x, y);
    else this.send("tap", press.target ? press.target.id : 0, press.ms);
  }

  cancelled() {
    if (this.press && this.press.drags) this.send("tap", 0, 0);
    this.press = null;
    this.projector.hold(null);
  }
}
