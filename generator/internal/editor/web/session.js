// The open site: its state as the server last gave it, and the changes that are yet to be saved.
import { asRefusal, get, post, Refusal, siteAddress } from "./api.js";
import { at, changed, same } from "./values.js";
import { redraw } from "./view.js";

/**
 * @typedef {import("./api.js").Problem} Problem
 * @typedef {import("./values.js").Change} Change
 * @typedef {{name: string, part: string, date?: string, version: string}} BookFile
 * @typedef {{name: string, online: boolean, files: BookFile[]}} Book
 * @typedef {{website: boolean, books: Book[], locked: Record<string, {changeable: number, published: number}>, notes: string[]}} Result
 * @typedef {object} State
 * @property {string} folder
 * @property {string} version
 * @property {import("./values.js").Values} values
 * @property {boolean} readable
 * @property {Problem[]} problems
 * @property {{name: string, title: string, version: string}[]} texts
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} building
 * @property {string} preview
 * @property {Result | null} result
 * @typedef {{changes: Change[], typed: boolean, refusal?: Refusal}} Draft
 */

const typingPause = 400;

export const session = {
  /** @type {State} */
  state: /** @type {any} */ (null),
  /** @type {Map<string, Draft>} by the id of the field that they were made in */
  drafts: new Map(),
  /** @type {Refusal | null} what went wrong that belongs to no field */
  trouble: null,
  /** Called in turn with the other requests, to save and follow a page that is being written. */
  keepText: async () => {},
};

/** The settings with the drafts laid over them. */
export const shownValues = () =>
  changed(
    session.state.values ?? {},
    [...session.drafts.values()].flatMap((draft) => draft.changes),
  );

export const isSaving = () => [...session.drafts.values()].some((draft) => !draft.refusal);

let queue = Promise.resolve();

/**
 * Requests take turns, so a version that this page has not seen is always another's work.
 * @param {() => Promise<void>} task
 */
export function inTurn(task) {
  queue = queue
    .then(task)
    .catch((error) => {
      session.trouble = asRefusal(error);
    })
    .then(redraw);
  return queue;
}

const refresh = async () => takeUp(await get(siteAddress()));

/**
 * Takes up what another program or tab may have saved. Where a draft would overwrite it, the draft goes.
 * @param {State} now
 */
export function takeUp(now) {
  const before = session.state;
  session.state = now;
  if (session.trouble?.reason === "stopped") session.trouble = null;
  for (const [id, { changes }] of session.drafts) {
    if (changes.some(({ path }) => !same(at(before.values, path), at(now.values, path)))) {
      session.drafts.set(id, { changes: [], typed: false, refusal: changedElsewhere });
    }
  }
}

const changedElsewhere = new Refusal({ refused: "changed" });

/** Follows the site for as long as the page is open. */
export async function follow(round = 0) {
  const [pause, roundsAtRest] = [250, 4];
  if (round % roundsAtRest === 0 || session.state?.building) {
    await inTurn(async () => {
      await refresh();
      await session.keepText();
    });
  }
  setTimeout(follow, pause, round + 1);
}

let timer = 0;
/** The field that was last typed in. More typing there is undone with it. */
let typingIn = "";

/**
 * Shows changes at once, and saves them: those that are typed, after a pause.
 * @param {string} id of their field
 * @param {Change[]} changes
 */
export function change(id, changes, typed = false) {
  const earlier = session.drafts.get(id)?.changes ?? [];
  const isReplaced = (/** @type {Change} */ old) => changes.some(({ path }) => same(path, old.path));
  for (const [other, draft] of session.drafts) {
    if (draft.refusal && draft.changes.some(isReplaced)) session.drafts.delete(other);
  }
  const kept = earlier.filter((old) => !isReplaced(old));
  session.drafts.set(id, { changes: [...kept, ...changes], typed });
  redraw();
  if (typed) saveSoon();
  else return save();
}

export function saveSoon() {
  clearTimeout(timer);
  timer = setTimeout(save, typingPause);
}

/** Saves all that waits. */
export function save() {
  return inTurn(async () => {
    for (const id of [...session.drafts.keys()]) await saveDraft(id);
    await session.keepText();
  });
}

/** @param {string} id */
async function saveDraft(id) {
  const draft = session.drafts.get(id);
  if (!draft || draft.refusal) return;
  const { changes, typed } = draft;
  try {
    const continues = typed && typingIn === id;
    session.state = await post(siteAddress("settings"), {
      version: session.state.version,
      changes,
      continues,
    });
    typingIn = typed ? id : "";
    if (session.drafts.get(id) === draft) session.drafts.delete(id);
  } catch (error) {
    const [refusal, version] = [asRefusal(error), session.state.version];
    if (refusal.reason === "changed") await refresh();
    if (session.state.version !== version) return saveDraft(id);
    // Typed text stays in its field to be mended. A choice goes back.
    Object.assign(draft, { refusal, changes: typed ? changes : [] });
  }
}

/** Makes changes that belong to no field, and reports whether they were saved. @param {Change[]} changes */
export async function changeNow(changes) {
  await change("now", changes);
  session.trouble = session.drafts.get("now")?.refusal ?? null;
  session.drafts.delete("now");
  redraw();
  return !session.trouble;
}

/** Forgets what was typed but could not be saved. */
export function dropRefused() {
  for (const [id, draft] of session.drafts) if (draft.refusal) session.drafts.delete(id);
}

/** @param {"undo" | "redo"} direction */
export async function step(direction) {
  await save();
  const unsaved = [...session.drafts.values()].some((draft) => draft.changes.length > 0);
  dropRefused();
  typingIn = "";
  return inTurn(async () => {
    if (!unsaved) session.state = await post(siteAddress(direction));
    await session.keepText();
  });
}
