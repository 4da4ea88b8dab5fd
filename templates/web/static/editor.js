// The form and the problem file, each kept in step with the other.
import { ask, latest } from "./api.js";
import { $, all, fit, given, sentence, typeset } from "./dom.js";
import { draft, save, setAside } from "./store.js";

const form = $("form");
const file = $("file");
let drawsForm = true;
let isEditedHere = false;
let focusNext = null;
let listener = () => {};
let lastError = null;

/** Why the form or the file gives no problem, if it does not. */
export let fault = null;

export const isFaultOfTheForm = () => Boolean(fault?.field && !fault.line);

const sync = latest(
  async (isCurrent, signal) => {
    const reply = await ask("/edit", { text: draft.text, typed: draft.typed, draws_form: drawsForm }, signal);
    if (!isCurrent()) return;
    fault = reply.error ?? null;
    if ("text" in reply && reply.text !== draft.text) {
      file.value = draft.text = reply.text;
      fit(file);
      if (isEditedHere) save(); // or two tabs would answer each other's saves
    }
    if (reply.form) draw(reply.form);
    // A form that is not of the file's text must not be edited.
    form.inert = drawsForm;
    listener();
  },
  (isBusy) => form.setAttribute("aria-busy", isBusy),
);

export const onChange = (callback) => (listener = callback);
export const settled = sync;

function draw(html) {
  const open = all("details[open]", form).map((details) => details.id);
  const focused = focusNext ?? (form.contains(document.activeElement) ? document.activeElement.id : null);
  typeset(form, html);
  form.inert = drawsForm = false;
  for (const id of open) $(id)?.setAttribute("open", "");
  all("textarea", form).forEach(fit);
  for (const field of all("[data-field]", form)) {
    if (field.dataset.field in draft.typed) draft.typed[field.dataset.field] = inputsOf(field);
  }
  if (focused) $(focused)?.focus();
  focusNext = null;
}

/** Show the draft, which is another than before. */
export function show() {
  file.value = draft.text;
  fit(file);
  [drawsForm, isEditedHere, form.inert] = [true, false, true];
  return sync();
}

function inputsOf(field) {
  return Object.fromEntries(all("input, select, textarea", field).map((input) => [input.name, input.value]));
}

function edited(input, clicked = {}) {
  const field = input.closest("[data-field]");
  draft.typed[field.dataset.field] = { ...inputsOf(field), ...clicked };
  drawsForm ||= "redraws" in input.dataset;
  focusNext = input.dataset.then ?? null;
  changed(input);
}

function changed(input) {
  isEditedHere = true;
  draft.practises = 0;
  fit(input);
  save();
  sync();
}

form.addEventListener("input", ({ target }) => edited(target));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("click", ({ target }) => {
  if (target.matches("button[data-redraws]")) edited(target, { [target.name]: target.value });
});
file.addEventListener("input", () => {
  if (isFaultOfTheForm()) setAside(); // since the file does not hold what is typed there
  fault = null;
  Object.assign(draft, { text: file.value, typed: {} });
  drawsForm = true;
  changed(file);
});

/** The inputs that an error is about: densities[2].sd is one, and classes[1][3] is the table of samples. */
function blamed(error) {
  const [, name, position, inner] = /^([^.[]*)(?:\[(\d+)\]\.(\w+))?/.exec(error.field ?? "");
  const field = !form.inert && all("[data-owns]", form).find((own) => own.dataset.owns.split(" ").includes(name));
  const input = field && ($(`field-${name}-${position - 1}.${inner}`) ?? field.querySelector("textarea, select"));
  return { field, input };
}

/** Show an error at its field and at the file, or with null clear the last. True if it has such a place. */
export function showError(error) {
  lastError = error;
  for (const message of all("#editor .field .error, #file-error")) message.hidden = true;
  for (const input of all("#editor [aria-invalid]")) input.removeAttribute("aria-invalid");
  if (!error) return false;
  const { field, input } = blamed(error);
  const mark = (message, text, box) => {
    Object.assign(message, { textContent: text, hidden: false });
    box?.setAttribute("aria-invalid", "true");
  };
  if (field) {
    mark(field.querySelector(".error"), sentence(error), input);
    field.closest("details")?.setAttribute("open", "");
  }
  if (error.line && !(input && field.dataset.field in draft.typed)) {
    mark($("file-error"), `${given.words.line.replace("#", error.line)} ${sentence(error)}`, file);
  }
  return Boolean(input || error.line);
}

export function goToError() {
  const { input } = blamed(lastError);
  (input || file).focus();
  if (input) return;
  const lines = file.value.split("\n");
  const start = lines.slice(0, lastError.line - 1).join("\n").length + (lastError.line > 1);
  file.setSelectionRange(start, start + (lines[lastError.line - 1] ?? "").length);
}
