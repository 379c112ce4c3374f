// Plays the host's films on a canvas, and fills in between their frames.

/** @typedef {import("./messages").Film} Film */
/** @typedef {{file: CanvasImageSource, box: number[]}} Picture */
/** @typedef {{first: boolean, ms: number, pictures: Picture[], frames: number[][][]}} Reel */

const [IMAGE, X, Y, TRACK, ZOOM, ANGLE, SQUEEZE, OPACITY, DIM, TARGET] = Array(10).keys();
/** A film that another waits for ends within this time. */
const WRAP_UP_MS = 120;
const HELD_ZOOM = 1.15;

/**
 * Cuts @bytes into files of @sizes.
 * @param {Blob} bytes
 * @param {number[]} sizes
 */
export function splitFiles(bytes, sizes) {
  let start = 0;

  return sizes.map((size) => bytes.slice(start, (start += size)));
}

/**
 * @param {number[]} runs
 * @param {number[][]} poses
 */
function expand(runs, poses) {
  const frame = [];

  for (let i = 0; i < runs.length; i += 2) frame.push(...poses.slice(runs[i], runs[i] + runs[i + 1]));
  return frame;
}

/**
 * @param {number[]} from
 * @param {number[] | undefined} to
 * @param {number} share
 */
function blend(from, to, share) {
  if (!to || to === from) return from;

  return from.map((value, i) =>
    i === IMAGE || i === TARGET || (i === ZOOM && from[IMAGE] !== to[IMAGE]) ? value : value + (to[i] - value) * share
  );
}

export class Projector {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.scratch = document.createElement("canvas");
    /** @type {ImageBitmap[]} */
    this.files = [];
    /** @type {Picture[]} */
    this.pictures = [];
    /** @type {Reel | null} */
    this.reel = null;
    /** @type {{target: number, x: number, y: number} | null} the piece under the finger */
    this.held = null;
    this.startsAt = 0;
    this.endsAt = 0;
    this.request = 0;
  }

  /**
   * @param {Film} film
   * @param {Blob} bytes
   * @returns {Promise<Reel>}
   */
  async load(film, bytes) {
    const files = await Promise.all(splitFiles(bytes, film.files).map((file) => createImageBitmap(file)));

    this.files = film.first ? files : this.files.concat(files);
    this.pictures = (film.first ? [] : this.pictures).concat(
      film.images.map(([file, ...box]) => ({ file: this.files[file], box }))
    );

    return {
      first: film.first,
      ms: film.ms,
      pictures: this.pictures,
      frames: film.frames.map((runs) => expand(runs, film.poses)),
    };
  }

  /** @param {Reel} reel */
  play(reel) {
    const isStill = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

    if (reel.first) [, , this.canvas.width, this.canvas.height] = reel.pictures[0].box;
    this.reel = reel;
    this.startsAt = performance.now();
    this.endsAt = this.startsAt + (isStill ? 0 : reel.ms);
    this.draw();
  }

  /** The time that the film still has to run. */
  get msLeft() {
    return Math.max(this.endsAt - performance.now(), 0);
  }

  /** @param {number} ms */
  endWithin(ms) {
    const now = performance.now();
    const speed = ms / this.msLeft;

    if (!(speed < 1)) return;
    this.startsAt = now - (now - this.startsAt) * speed;
    this.endsAt = now + ms;
  }

  async wrapUp() {
    this.endWithin(WRAP_UP_MS);
    if (this.msLeft > 0) await new Promise((resolve) => setTimeout(resolve, this.msLeft));
  }

  /** @param {Projector["held"]} held */
  hold(held) {
    if (held === this.held) return;

    this.held = held;
    this.drawSoon();
  }

  drawSoon() {
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => this.draw());
  }

  /** @param {Reel} reel */
  findPoses({ frames }) {
    const share = this.msLeft > 0 ? 1 - this.msLeft / (this.endsAt - this.startsAt) : 1;
    const at = Math.max(share, 0) * (frames.length - 1);
    const index = Math.floor(at);
    const next = new Map((frames[index + 1] || []).map((pose) => [pose[TRACK], pose]));

    return frames[index].map((pose) => (pose[TRACK] ? blend(pose, next.get(pose[TRACK]), at - index) : pose));
  }

  draw() {
    const { reel, held } = this;
    const isMoving = this.msLeft > 0;
    const lifted = [];

    if (!reel) return;

    for (const pose of this.findPoses(reel)) {
      if (held && pose[TARGET] === held.target) lifted.push(pose);
      else this.drawPose(reel.pictures[pose[IMAGE]], pose);
    }

    for (const pose of lifted) {
      const changes = held && { [X]: 10 * held.x, [Y]: 10 * held.y, [ANGLE]: 0, [ZOOM]: HELD_ZOOM * pose[ZOOM] };

      this.drawPose(reel.pictures[pose[IMAGE]], Object.assign([...pose], changes));
    }

    if (isMoving) this.drawSoon();
  }

  /**
   * @param {Picture} picture
   * @param {number} amount
   * @returns {Picture}
   */
  darken({ file, box: [x, y, width, height, left, top] }, amount) {
    const context = /** @type {CanvasRenderingContext2D} */ (this.scratch.getContext("2d"));

    this.scratch.width = width;
    this.scratch.height = height;
    context.drawImage(file, x, y, width, height, 0, 0, width, height);
    context.globalCompositeOperation = "source-atop";
    context.fillStyle = `rgba(16, 20, 15, ${amount})`;
    context.fillRect(0, 0, width, height);

    return { file: this.scratch, box: [0, 0, width, height, left, top] };
  }

  /**
   * @param {Picture} picture
   * @param {number[]} pose
   */
  drawPose(picture, pose) {
    const { context } = this;
    const { file, box } = pose[DIM] > 0 ? this.darken(picture, pose[DIM] / 1000) : picture;
    const [x, y, width, height, left, top] = box;

    context.setTransform(1, 0, 0, 1, pose[X] / 10, pose[Y] / 10);
    context.globalAlpha = pose[TRACK] ? Math.min(pose[OPACITY] / 1000, 1) : 1;
    if (pose[TRACK]) {
      context.rotate(pose[ANGLE] / 1000);
      context.scale((pose[ZOOM] * pose[SQUEEZE]) / 1e6, pose[ZOOM] / 1000);
    }
    context.drawImage(file, x, y, width, height, left, top, width, height);
  }
}
