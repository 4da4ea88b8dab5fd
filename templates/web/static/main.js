// Which problem and which tab are shown, and keeping the result in step with the editor.
import { ask, latest, send } from "./api.js";
import { $, all, given, language, report, sentence, typeset } from "./dom.js";
import "./downloads.js";
import * as editor from "./editor.js";
import { OPENED, draft, draftOf, pick, save, saveSettings, setAside, settings, subject } from "./store.js";
import * as worksheet from "./worksheet.js";

const tabs = all("[role=tab]");
/** What the solution and the question on the page are of. */
let shown = {};

const update = latest(
  async (isCurrent, signal) => {
    const { text } = subject();
    const isCheck = settings.tab === "check";
    const detail = $("detail").value;
    const wanted = JSON.stringify([text, isCheck || detail]);
    const view = isCheck ? "question" : "sheet";
    const fault = draft.practises ? null : editor.fault;
    if (fault || wanted === shown[view]) return showFailure(fault);
    const reply = await (isCheck ? ask("/pose", { text }, signal) : ask("/solve", { text, detail }, signal));
    if (!isCurrent()) return;
    showFailure(reply.error ?? null);
    if (reply.error) return;
    shown[view] = wanted;
    if (isCheck) worksheet.show(reply);
    else typeset($("sheet"), reply.sheet, reply.language);
  },
  (isBusy) => $("result").setAttribute("aria-busy", isBusy),
);

function showFailure(error) {
  $("go-to-error").hidden = !editor.showError(draft.practises ? null : error);
  $("failure").hidden = !error;
  $("failure-text").textContent = error ? sentence(error) : "";
  $("stale").hidden = !$({ solution: "sheet", check: "question" }[settings.tab])?.hasChildNodes();
  $("result").classList.toggle("is-stale", Boolean(error));
  $("work").inert = Boolean(error);
}

/** Nothing of one problem stays on the page while another is being solved. */
function clearResult() {
  shown = { subject: subject() };
  for (const id of ["sheet", "question", "blanks", "summary", "whole"]) $(id).replaceChildren();
  for (const status of all(".buttons [role=status]")) status.replaceChildren();
}

function showSubjects() {
  const names = [given.words.mine, ...draft.practice.map((_, i) => given.words.practice.replace("#", i + 1))];
  const choices = names.map((name, i) => {
    const radio = Object.assign(document.createElement("input"), { type: "radio", name: "subject", value: i });
    const label = document.createElement("label");
    label.append(radio, ` ${name}`);
    return label;
  });
  if ($("subject").children.length !== names.length) $("subject").replaceChildren(...choices);
  all("#subject input")[draft.practises].checked = true;
  $("subject").hidden = names.length === 1;
  if (shown.subject !== subject()) clearResult();
}

function showResult() {
  showSubjects();
  $("undo").hidden = !draft.before;
  for (const tab of tabs) {
    const isChosen = tab.value === settings.tab;
    tab.setAttribute("aria-selected", isChosen);
    tab.tabIndex = isChosen ? 0 : -1;
    $(tab.getAttribute("aria-controls")).hidden = !isChosen;
  }
  update();
}

function showDraft(kind) {
  pick(kind);
  $("opened").hidden = !draftOf(OPENED).text;
  $("kind").value = kind;
  $("reset").hidden = kind === OPENED;
  clearResult();
  editor.show();
}

/** What it replaces can be had back. */
function replaceDraft({ text, typed = {}, work = {} }) {
  const isSame = JSON.stringify([text, typed, work]) === JSON.stringify([draft.text, draft.typed, draft.work]);
  if (draft.text && !isSame) setAside();
  Object.assign(draft, { text, typed, work, practises: 0 });
  save();
  showDraft(settings.kind);
}

function chooseTab(tab) {
  settings.tab = tab.value;
  saveSettings();
  tab.focus();
  if (tab.value === "check") [$("sheet").textContent, shown.sheet] = ["", null];
  showResult();
}

function chooseSubject(practises) {
  draft.practises = practises;
  save();
  showResult();
}

function chooseLanguage(chosen) {
  settings.language = chosen;
  saveSettings();
  location.replace(`/?lang=${chosen}`);
}

/** The browser's own, where we have it: zh-TW is zh-Hant. */
function preferredLanguage() {
  const ours = all("#language option").map((option) => option.value);
  const spellings = navigator.languages.map((tag) => new Intl.Locale(tag).maximize());
  const wanted = spellings.flatMap((locale) => [`${locale.language}-${locale.script}`, locale.language]);
  return [settings.language, ...wanted].find((tag) => ours.includes(tag)) ?? language;
}

editor.onChange(showResult);
$("kind").addEventListener("change", () => showDraft($("kind").value));
$("language").addEventListener("change", () => chooseLanguage($("language").value));
$("go-to-error").addEventListener("click", editor.goToError);
$("subject").addEventListener("change", ({ target }) => chooseSubject(Number(target.value)));
$("reset").addEventListener("click", () => replaceDraft({ text: given.examples[settings.kind] }));
$("undo").addEventListener("click", () => replaceDraft(draft.before));
$("open").addEventListener("click", () => $("picker").click());
$("picker").addEventListener("change", async ({ target }) => {
  const reply = await send(`/open?lang=${language}`, target.files[0]);
  target.value = "";
  if (reply.error) return showFailure(reply.error);
  pick(OPENED);
  replaceDraft({ text: reply.text.replace(/\r\n?/g, "\n") });
});
$("another").addEventListener("click", async () => {
  const [own, status] = [draft, $("another-status")];
  if (status.textContent === given.words.working) return;
  report(status, given.words.working);
  await editor.settled();
  const seed = String(Math.random());
  const { text, error } = editor.fault ? { error: editor.fault } : await ask("/another", { text: own.text, seed });
  if (own !== draft) return;
  report(status, error ? sentence(error) : "", true);
  if (error) return;
  const hasWork = ({ work }) => Object.values(work).flat().some(Boolean);
  draft.practice = [...draft.practice.filter(hasWork), { text, work: {} }];
  chooseSubject(draft.practice.length);
});
for (const [i, tab] of tabs.entries()) {
  tab.addEventListener("click", () => chooseTab(tab));
  tab.addEventListener("keydown", ({ key }) => {
    const next = { ArrowLeft: i - 1, ArrowRight: (i + 1) % tabs.length, Home: 0, End: -1 }[key];
    if (next !== undefined) chooseTab(tabs.at(next));
  });
}
for (const choice of all("#detail, #download-panel [name]")) {
  choice.value = settings.choices[choice.id] ?? choice.value;
  choice.addEventListener("input", () => {
    settings.choices[choice.id] = choice.value;
    saveSettings();
    update();
  });
}
// Another tab of this page may have changed the draft, and ours would overwrite it.
addEventListener("storage", ({ key }) => key === `solver.draft.${settings.kind}` && showDraft(settings.kind));

if (!new URLSearchParams(location.search).has("lang") && preferredLanguage() !== language) {
  location.replace(`/?lang=${preferredLanguage()}`);
} else {
  showDraft(settings.kind in given.examples || settings.kind === OPENED ? settings.kind : $("kind").value);
}
