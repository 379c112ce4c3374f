// What the host sends. Only the type checker reads this file.

/**
 * Files are the sizes of the parts of the bytes sent just before. They and the images add to those
 * of earlier films, unless this one is the first.
 * @typedef {object} Film
 * @property {"film"} type
 * @property {boolean} first
 * @property {number} ms
 * @property {number[]} files
 * @property {number[][]} images file, x, y, width and height in it, then its corner from its centre
 * @property {number[][]} poses image, x, y; for a piece also track, zoom, angle, squeeze, opacity,
 *   dim and target. Places are in tenths of a pixel, and measures in thousandths.
 * @property {number[][]} frames runs of poses, from the bottom up: a first, then how many
 */

/**
 * @typedef {object} Target
 * @property {number} id
 * @property {string} name
 * @property {number[]} [box] x, y, width, height and angle on the film; a decision has none
 * @property {boolean} [enabled]
 * @property {boolean} [pressed]
 * @property {boolean} [advised]
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} face the address of its picture
 * @property {boolean} [own]
 * @property {boolean} [lit]
 * @property {boolean} [missing]
 * @property {string} [standing] left out while it would tell a step too soon
 * @property {number} [score]
 */

/** @typedef {{text: string, seat: number}} Sentence */

/**
 * It follows its film, if the picture has changed.
 * @typedef {object} Table
 * @property {"table"} type
 * @property {number} picture
 * @property {number} offer the first picture that showed what may now be done
 * @property {string} game
 * @property {string} prompt
 * @property {string} [notice]
 * @property {string} [resigning] what comes of it, if this guest can resign
 * @property {string} [result] once the game is over: how it came about
 * @property {number} sounds a bit for each
 * @property {boolean} [asks]
 * @property {boolean} [covered] a race is paused, and the table would give it away
 * @property {boolean} [lent]
 * @property {boolean} [drawsSeats]
 * @property {boolean} [hint] whether one can be had now, if the host allows any
 * @property {boolean} [picking]
 * @property {boolean} [dragging]
 * @property {Target[]} targets
 * @property {Seat[]} seats
 * @property {number[]} clocks in seconds
 * @property {Sentence[]} log the new sentences, the latest first
 * @property {number} logLength
 */

/** @typedef {{type: "rules", blocks: {kind: string, text: string, file?: number}[]}} Rules */

/**
 * @typedef {{type: "code" | "closed", problem?: string}
 *   | {type: "name", people: {name: string, face?: string}[], known?: string, problem?: string}
 *   | {type: "knocking"}
 *   | {type: "lobby", name: string, face?: string, game?: string, seats?: Seat[]}
 *   | {type: "bye", reason: string}} Door
 */

/**
 * @typedef {Film | Table | Rules | Door
 *   | {type: "clocks", clocks: number[]}
 *   | {type: "secret", secret: string}
 *   | {type: "pong"}
 *   | {type: "reload"}} Message
 */

export {};
