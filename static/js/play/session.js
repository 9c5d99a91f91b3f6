// A sitting at one board: the game, with the player's hand, the hint in view, the clock and the saving.
import { today } from "../boards.js";
import { Stopwatch } from "./clock.js";
import { Hand } from "./input/hand.js";
import { COLOURS } from "./rules/entry.js";
import { Game } from "./rules/game.js";
import { chooseHint, followHint, lastHalf, stillApplies } from "./rules/hints.js";
import { WATER } from "./rules/puzzle.js";
import { Saves } from "./saving/saves.js";

/** @import {Move} from "./rules/game.js" */
/** @import {Pen} from "./input/hand.js" */
/** @import {Hint} from "./rules/hints.js" */
/** @import {Half, Line, Mark, Puzzle} from "./rules/puzzle.js" */

/**
 * @typedef {object} Advice a hint in view
 * @property {Hint} hint
 * @property {"look" | "why" | "move"} stage
 * @property {number} reason which of the step's reasons is being given
 * @property {Mark[]} made the marks of its move, at that stage
 */

/** Where progress is kept: all that is public of Saves. @typedef {Pick<Saves, keyof Saves>} Store */

export class Session {
  /** @type {Advice | null} */
  advice = null;
  /** The squares that the guide points to, while it is open. @type {{lit: number[], targets: number[]} | null} */
  guided = null;
  /** What Check found wrong, until the next move. @type {Mark[] | null} */
  checked = null;
  paused = false;
  /** Gives a hint where the page's own steps stop, once it has been loaded. @type {((half: Half) => Hint) | null} */
  longHints = null;
  /** Called after every change. */
  onChange = () => {};
  #inView = false;
  #stopwatch = new Stopwatch();

  /** @param {Puzzle} puzzle @param {boolean} [checking] @param {Store} [saves] */
  constructor(puzzle, checking = true, saves = new Saves(puzzle)) {
    this.puzzle = puzzle;
    this.game = new Game(puzzle);
    this.game.checking = checking;
    this.hand = new Hand(puzzle);
    this.saves = saves;
    this.catchUp();
    const pausedAt = this.saves.loadPause();
    if (pausedAt === null || this.game.over) return;
    this.paused = true;
    this.#stopwatch.seconds = Math.max(this.seconds, pausedAt);
  }

  get seconds() {
    return this.#stopwatch.seconds;
  }

  get playing() {
    return !this.paused && !this.game.over;
  }

  /** Takes over whatever another tab has saved. */
  catchUp() {
    const progress = this.saves.loadNews();
    if (!progress) return;
    this.game.progress = progress;
    this.game.flagReturned();
    this.#stopwatch.seconds = progress.seconds;
    this.advice = this.checked = null;
    this.#changed();
  }

  /** The clock runs only while the page can be seen. @param {boolean} inView */
  setInView(inView) {
    this.saveTime();
    this.#inView = inView;
    this.catchUp();
    this.#changed();
  }

  saveTime() {
    if (this.#inView && !this.game.over) this.saves.saveTime(this.seconds);
  }

  /** Changes how the player is working. @param {(hand: Hand) => unknown} change */
  adjust(change) {
    change(this.hand);
    this.#changed();
  }

  /** @param {number | null} square @param {"alone" | "add" | "toggle"} [how] */
  select(square, how) {
    this.adjust((hand) => hand.select(square, how));
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.paused = paused;
    this.saves.savePause(paused ? this.seconds : null);
    this.#changed();
  }

  /** @param {boolean} checking */
  setChecking(checking) {
    const { game } = this;
    if (checking === game.checking) return;
    this.catchUp();
    game.checking = checking;
    if (checking) game.flagDigits();
    this.#save();
  }

  /** Writes a digit in the selected squares, or in Colour mode that colour. @param {number} digit @param {boolean} [asNote] */
  enter(digit, asNote = false) {
    const { game } = this;
    const { selection, mode } = this.hand;
    this.move(() => {
      if (mode === "corner") game.toggleNote(selection, digit, "corner");
      else if (mode === "notes" || asNote) game.toggleNote(selection, digit);
      else if (mode !== "colour") game.toggleDigit(selection, digit);
      else if (digit <= COLOURS) game.toggle(selection, "colour", digit);
    });
  }

  erase() {
    this.move(() => this.game.erase(this.hand.selection, this.hand.pen.layer));
  }

  /** Toggles a mark on the selected squares. @param {Pen} pen */
  toggleMark({ layer, value = 0 }) {
    this.move(() => this.game.toggle(this.hand.selection, layer, value));
  }

  /**
   * Toggles a mark, as a tap does. A drag goes on to do the same to blank squares and to squares
   * like the first, so that sweeping water along a row spares its ships.
   * @param {number} square @param {Pen} pen
   * @returns {(squares: number[]) => void} carries the stroke on over more squares
   */
  startStroke(square, { layer, value = 0 }) {
    const { game } = this;
    const valueAt = (/** @type {number} */ square) => game.progress.entries[square][layer];
    const first = valueAt(square);
    /** @type {Move | undefined} */
    let stroke;
    const carryOn = (/** @type {number[]} */ squares) =>
      this.move(() => {
        const before = game.progress.past.at(-1);
        const alike = squares.filter((square) => [0, first].includes(valueAt(square)));
        game.set(alike, layer, first === value ? 0 : value, stroke);
        if (game.progress.past.at(-1) !== before) stroke = game.progress.past.at(-1);
      });
    carryOn([square]);
    return carryOn;
  }

  /** Fills the rest of a line with water. @param {Line} line */
  flood(line) {
    const { game } = this;
    const blank = () => line.squares.filter((square) => !game.markAt(square));
    this.move(() => game.set(blank(), "mark", WATER));
  }

  /** @param {"undo" | "redo"} way @returns {number[]} the squares that changed */
  travel(way) {
    return this.move(() => this.game[way]()) ?? [];
  }

  /** @param {boolean} keep */
  endTrial(keep) {
    this.move(() => {
      this.game.endTrial(keep);
      this.game.flagReturned();
    });
  }

  check() {
    const { game } = this;
    this.move(() => game.flag(game.wrongMarks));
    if (this.playing) this.checked = game.wrongMarks;
    this.closeHint();
  }

  /** Opens a hint, or takes the open one a stage or a reason further. */
  advanceHint() {
    this.#act(() => {
      const { game, advice } = this;
      const reasons = advice && "step" in advice.hint ? advice.hint.step.reasons.length : 0;
      if (!advice || advice.stage === "move" || "none" in advice.hint) this.#openHint();
      else if (advice.stage === "look" && reasons > 0) advice.stage = "why";
      else if (advice.reason + 1 < reasons) advice.reason++;
      else Object.assign(advice, { stage: "move", made: followHint(game, advice.hint) });
    });
  }

  /** Goes back to the hint's previous reason. */
  stepHintBack() {
    if (this.advice?.reason) this.advice.reason--;
    this.#changed();
  }

  /** Whether Hint would now open a new hint, and the page's own steps have none. */
  get needsLongHint() {
    const isDue = this.playing && (this.advice?.stage ?? "move") === "move";
    return isDue && "none" in chooseHint(this.game, this.#half);
  }

  closeHint() {
    this.advice = null;
    this.#changed();
  }

  reveal() {
    this.setPaused(false);
    this.move(() => this.game.reveal());
  }

  restart() {
    this.catchUp();
    this.game.restart();
    this.#stopwatch.seconds = 0;
    this.advice = this.checked = null;
    this.saves.save(this.game.progress);
    this.setPaused(false);
  }

  /** Makes a move of the player's own, which puts away a hint that it overtakes. @template T @param {() => T} change */
  move(change) {
    return this.#act(() => {
      const result = change();
      const { game, advice } = this;
      if (advice && (advice.stage === "move" || !stillApplies(game, advice.hint, this.#half)))
        this.advice = null;
      return result;
    });
  }

  /** @returns {Half} the half that the player is working on */
  get #half() {
    const { layer } = this.hand.pen;
    if (layer === "mark") return "fleet";
    return layer === "notes" || layer === "corner" ? "digits" : lastHalf(this.game);
  }

  #openHint() {
    const { progress } = this.game;
    let hint = chooseHint(this.game, this.#half);
    if ("none" in hint && this.longHints) hint = this.longHints(this.#half);
    this.advice = { hint, stage: "step" in hint ? "look" : "why", reason: 0, made: [] };
    if ("none" in hint) return;
    progress.hints++;
    progress.state = "begun";
  }

  /** Changes the game and saves it. @template T @param {() => T} change */
  #act(change) {
    // A tab that was frozen has missed the news of other tabs' moves.
    this.catchUp();
    if (!this.playing) return undefined;
    const result = change();
    const { progress } = this.game;
    progress.seconds = this.seconds;
    if (progress.state === "solved" && !progress.revealed) {
      progress.bestSeconds = Math.min(progress.seconds, progress.bestSeconds ?? Infinity);
      progress.solvedOn ??= today();
    }
    if (this.game.over) {
      this.#stopwatch.seconds = progress.seconds;
      this.advice = null;
      this.hand.select(null);
    }
    this.#save();
    return result;
  }

  #save() {
    const { progress } = this.game;
    this.checked = null;
    if (progress.state === "begun") progress.seconds = this.seconds;
    if (progress.state !== "new") this.saves.save(progress);
    this.#changed();
  }

  #changed() {
    this.#stopwatch.run(this.#inView && this.playing);
    this.onChange();
  }
}
