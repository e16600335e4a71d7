// The ruleset in hand: a file, its text as edited, and the house rules that are ticked.

import { ask, Latest } from "./api.js";
import { notice } from "./dom.js";
import { keysAfter, recall, remember } from "./memory.js";

const events = new EventTarget();
const opening = new Latest();
let isOpening = false;

/** "shelf": the files were listed. "change": the draft is different. "verdict": it has been checked. */
export const on = (name, listener, options) => events.addEventListener(name, listener, options);
export const announce = (name) => events.dispatchEvent(new Event(name));

export const shelf = { folder: "", usual: "", entries: [], changed: {} };
export const entryOf = (file) => shelf.entries.find((entry) => entry.file === file);

export const draft = {
  file: null,
  text: "",
  ticks: [],
  /** The edited text of the user's other files, any of which may be ticked or lie beneath this one. */
  others: {},
  /** The text in the file, and the version of the file that the edits began from. */
  savedText: "",
  version: null,
  /** What the quick checks last said, which is null until they have said anything of this file. */
  verdict: null,

  get isEdited() {
    return this.text !== this.savedText;
  },
  get isOwn() {
    return this.version !== null;
  },
  get isGone() {
    return this.savedText === undefined;
  },
  get isFromLink() {
    return this.isGone && !this.isOwn;
  },
  get request() {
    return { file: this.file, text: this.text, house_rules: this.ticks, others: this.others };
  },
  get filesInUse() {
    return [...this.ticks, ...(this.verdict?.game?.written_in ?? [])];
  },
  /** Changes whenever the rules may have. */
  get fingerprint() {
    const own = this.filesInUse.filter((file) => Object.hasOwn(shelf.changed, file));
    return JSON.stringify([this.text, this.ticks, own.map((file) => [this.others[file], shelf.changed[file]])]);
  },
};

/** Without its folder and its suffix. */
export const stemOf = (file) => file.replace(/^.*\/|\.(ya?ml|json)(\.txt)?$/gi, "");

export function freeName(stem) {
  for (let number = 1; ; number++) {
    const file = `${stem}${number > 1 ? `-${number}` : ""}.yaml`;
    if (!entryOf(file) && file !== draft.file && !recall(`text:${file}`)) return file;
  }
}

/** For a new file with this title. */
export function nameAfter(title) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? ["my", "rules"];
  return freeName([...words.join("-")].slice(0, 40).join(""));
}

export const editedFiles = () => keysAfter("text:");

function draftsBesides(file) {
  const own = editedFiles().filter((each) => each !== file && entryOf(each)?.group === "own");
  return Object.fromEntries(own.sort().map((each) => [each, recall(`text:${each}`).text]));
}

export const ticksOf = (file) => (recall(`ticks:${file}`) ?? []).filter((each) => entryOf(each)?.is_house_rule);

/** Gives the error, if there is one. */
export async function listFiles() {
  const { result, error } = await ask("writing/shelf");
  if (result && JSON.stringify(result) !== JSON.stringify(shelf)) {
    Object.assign(shelf, result);
    announce("shelf");
  }
  return error;
}

/** Takes up a file, with whatever edits were kept of it. Gives whether it could. */
export async function open(file) {
  const signal = opening.begin();
  isOpening = true;
  const { result, error } = await ask("writing/read", { file }, { signal });
  if (signal.aborted) return false;
  isOpening = false;
  const kept = recall(`text:${file}`);
  if (file !== draft.file) {
    const note = result?.notes[0];
    if (error && !kept) notice({ message: `"${file}" cannot be opened: ${error.message}`, hint: error.hint });
    else if (note || draft.file) notice(note && { message: note, hint: "check its accented letters", severity: "warning" });
  }
  if (error && (!kept || file === draft.file)) {
    // With its file gone, the text is all that is left, and is kept as a draft.
    if (file === draft.file && !entryOf(file)) change({ savedText: undefined });
    return false;
  }
  const edits = kept?.text === result?.text ? null : kept;
  Object.assign(draft, {
    verdict: file === draft.file ? draft.verdict : null,
    file,
    savedText: result?.text,
    text: edits?.text ?? result.text,
    version: edits ? edits.version : result.version,
  });
  remember("file", file);
  change({ ticks: ticksOf(file), others: draftsBesides(file) });
  return true;
}

export function change(changes) {
  const { file, text, version, ticks, isEdited } = Object.assign(draft, changes);
  remember(`ticks:${file}`, ticks.length ? ticks : null);
  if (!remember(`text:${file}`, isEdited ? { text, version } : null) && isEdited) {
    notice({ message: "this browser cannot keep your draft", hint: "save it before you close the page" });
  }
  announce("change");
}

/** The file may have been changed in another program, the draft in another window, or the server started again. */
export async function refresh() {
  const before = JSON.stringify(shelf);
  await listFiles();
  const keptText = recall(`text:${draft.file}`)?.text ?? draft.savedText;
  const isKept = keptText === draft.text && JSON.stringify(draftsBesides(draft.file)) === JSON.stringify(draft.others);
  const isOutOfDate = before !== JSON.stringify(shelf) || !isKept || draft.verdict?.hasFailed;
  if (isOutOfDate && !isOpening) await open(draft.file);
}
