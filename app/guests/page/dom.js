// Everything on the page is built here from text, never from markup.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);

  element.append(...children);
  return element;
}

/** @param {string} src */
export function makeImage(src) {
  return make("img", { src, alt: "" });
}

/**
 * A row that shows a seat.
 * @param {import("./messages").Seat} seat
 * @param {Node[]} more
 */
export function makeSeat(seat, ...more) {
  const name = make("span", { className: "name", dir: "auto" }, seat.name);
  const row = make("li", {}, makeImage(seat.face), name, ...more);

  row.classList.toggle("own", Boolean(seat.own));
  row.classList.toggle("lit", Boolean(seat.lit));
  row.classList.toggle("missing", Boolean(seat.missing));
  return row;
}

/**
 * A screen reader speaks a live text again whenever it is set.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * One of the texts that the host has translated.
 * @param {string} key
 * @param {string} argument
 */
export function getText(key, argument = "") {
  return (byId("texts").dataset[key] || "").replace("%s", () => argument);
}

/**
 * What is kept for this tab or this browser, where the browser keeps anything.
 * @param {"sessionStorage" | "localStorage"} place
 * @param {string} key
 * @param {string} [value] to keep in its place
 */
export function remember(place, key, value) {
  try {
    if (value !== undefined) window[place].setItem(key, value);
    return window[place].getItem(key) || "";
  } catch (error) {
    return "";
  }
}
