import { given, language } from "./dom.js";

const failure = (cause) => ({ error: { cause } });

export async function send(path, body, signal) {
  if (body.size > given.largestRequest) return failure(given.words.tooLarge);
  try {
    const response = await fetch(path, { method: "POST", body, signal });
    if (!response.ok) return failure(given.words.fault);
    const name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)[1];
    if (!name) return await response.json();
    return { name, content: await response.blob(), remarks: JSON.parse(response.headers.get("Remarks")) };
  } catch {
    return signal?.aborted ? { stopped: true } : failure(given.words.offline);
  }
}

/** The reply, which has `error` if the input is bad or the server is gone. */
export function ask(path, fields, signal) {
  return send(path, new Blob([JSON.stringify({ ...fields, language })], { type: "application/json" }), signal);
}

// Stopping a job costs its process, so one that is about to end is waited for.
const PATIENCE_MS = 800;

/** Runs a job afresh on each call, one at a time. It is told by `isCurrent` when a later call has outdated it. */
export function latest(job, onBusy = () => {}) {
  let calls = 0;
  let running = null;
  let stop, startedAt;

  async function untilCurrent() {
    onBusy(true);
    try {
      for (let done = 0; done < calls; ) {
        const own = (done = calls);
        [stop, startedAt] = [new AbortController(), performance.now()];
        await job(() => own === calls, stop.signal);
      }
    } finally {
      running = null;
      onBusy(false);
    }
  }

  return () => {
    calls += 1;
    if (!running) return (running = untilCurrent());
    const outdated = stop;
    setTimeout(() => outdated.abort(), startedAt + PATIENCE_MS - performance.now());
    return running;
  };
}
