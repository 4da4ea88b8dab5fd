import { ask } from "./api.js";
import { $, given, report, sentence } from "./dom.js";
import * as editor from "./editor.js";
import { draft, subject } from "./store.js";

function saveFile(name, content) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** `fetchFile` is given the problem's text and the form's choices. */
function offer(form, fetchFile) {
  const status = form.querySelector("[role=status]");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.setAttribute("aria-busy", true);
    report(status, given.words.working);
    await editor.settled();
    // The file lacks a field that the form could not read, and so is not the problem that is shown.
    const fault = !draft.practises && editor.isFaultOfTheForm() ? editor.fault : null;
    const choices = Object.fromEntries(new FormData(form));
    const { name, content, remarks = [], error } = fault ? { error: fault } : await fetchFile(subject().text, choices);
    if (content) saveFile(name, content);
    const done = content ? [given.words.saved.replace("#", name), ...remarks].join(" ") : "";
    report(status, error ? sentence(error) : done, Boolean(error));
    form.setAttribute("aria-busy", false);
  });
}

offer($("get-sheet"), (text, choices) => ask("/download", { text, ...choices }));
offer($("get-file"), (text) => ({ name: "problem.yaml", content: new Blob([text], { type: "application/yaml" }) }));
offer($("get-exam"), async (text, choices) => {
  const stop = new AbortController();
  Object.assign($("stop"), { hidden: false, onclick: () => stop.abort() });
  const reply = await ask("/exam", { text, ...choices, variants: Number(choices.variants) }, stop.signal);
  $("stop").hidden = true;
  return reply;
});
