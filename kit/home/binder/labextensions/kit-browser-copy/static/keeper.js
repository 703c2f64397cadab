// Keeps this launch's copy up to date, and brings back the copy of an earlier launch.
import * as store from "./store.js";

export class Keeper {
  // `trouble` is "", "server" or "browser".
  status = { off: false, trouble: "", time: 0, exceptions: [] };
  #typedHere = new Set();
  #opened = new WeakMap();
  #queue = Promise.resolve();
  #tabs = new BroadcastChannel("kit-browser-copy");

  constructor(app) {
    this.app = app;
    this.#tabs.onmessage = ({ data }) => data.launch === this.launch && this.#reload(data.written);
  }

  async connect() {
    Object.assign(this, await this.#ask("launch"));
  }

  async earlier() {
    const ours = (copy) => copy.course === this.course && copy.launch !== this.launch;
    const found = (await store.readAll()).filter((copy) => ours(copy) && holdsWork(copy));
    return found.sort((one, other) => other.time - one.time);
  }

  // What is typed goes straight into the copy, so it is kept even after the server has gone.
  async keepTyping() {
    await this.#keep((copy) => {
      const unsaved = this.#documents().filter((context) => this.#isEdited(context));
      const texts = unsaved.map((context) => [context.path, context.model.toString()]);
      const changed = texts.filter(([path, text]) => copy.unsaved[path] !== text);
      for (const [path] of texts) this.#typedHere.add(path);
      Object.assign(copy.unsaved, Object.fromEntries(changed));
      return changed.length > 0;
    });
  }

  // One at a time, or an answer would be laid over a copy that it was not worked out for.
  keepFiles() {
    return (this.#queue = this.#queue.then(() => this.#keepFiles()));
  }

  async restore(copy) {
    // Once they are on disk, changes made in this launch are weighed against the copy's.
    const unsaved = this.#documents().filter((context) => context.model.dirty);
    await Promise.all(unsaved.map((context) => context.save()));
    const { report, written, whole } = await this.#ask("restore", copy);
    this.#tabs.postMessage({ launch: this.launch, written });
    await this.#reload(written);
    await this.keepFiles();
    if (whole && !this.status.off && !this.status.trouble) await store.remove(copy.launch);
    return report;
  }

  async clear() {
    await store.update(this.launch, () => ({ launch: this.launch, course: this.course, off: true }));
    for (const copy of await store.readAll()) {
      if (copy.course === this.course && copy.launch !== this.launch) await store.remove(copy.launch);
    }
    await this.keepTyping();
  }

  async resume() {
    await store.remove(this.launch);
    await this.keepTyping();
    await this.keepFiles();
  }

  async #keepFiles() {
    const before = await store.read(this.launch).catch(() => undefined);
    if (before?.off) return;
    const dirty = () => this.#documents().filter((c) => c.model.dirty).map((c) => c.path);
    const dirtyBefore = dirty();
    let answer;
    try {
      answer = await this.#ask("changes", before?.digests ?? {});
    } catch {
      this.status.trouble ||= "server";
      return;
    }
    Object.assign(this.status, { trouble: "", exceptions: answer.exceptions });
    await this.#keep((copy) => {
      if (JSON.stringify(copy.digests) !== JSON.stringify(before?.digests ?? {})) return false;
      const stillDirty = [...dirtyBefore, ...dirty()];
      const saved = Object.keys(copy.unsaved).filter(
        (path) =>
          !stillDirty.includes(path) &&
          (this.#typedHere.delete(path) || `work/${path}` in answer.contents),
      );
      for (const path of saved) delete copy.unsaved[path];
      const changed = JSON.stringify(copy.digests) !== JSON.stringify(answer.digests);
      const content = (name) => [name, answer.contents[name] ?? copy.contents[name]];
      copy.contents = Object.fromEntries(Object.keys(answer.digests).map(content));
      copy.digests = answer.digests;
      return changed || saved.length > 0;
    });
  }

  async #keep(change) {
    const { launch, course, status } = this;
    try {
      let time = status.time;
      await store.update(launch, (copy = { launch, course, digests: {}, contents: {}, unsaved: {} }) => {
        status.off = Boolean(copy.off);
        const changed = !copy.off && change(copy);
        if (changed) copy.time = Date.now();
        time = copy.time;
        return changed && copy;
      });
      status.time = time;
    } catch {
      status.trouble = "browser";
    }
  }

  // JupyterLab calls a notebook unsaved as soon as its kernel starts, which is nobody's work.
  #isEdited(context) {
    if (!context.model.dirty || !context.model.cells) return context.model.dirty;
    const text = ({ cells }) => JSON.stringify(cells.map((cell) => [cell.source].flat().join("")));
    if (!this.#opened.has(context)) {
      const seen = {};
      this.#opened.set(context, seen);
      this.app.serviceManager.contents
        .get(context.path)
        .then(({ content }) => (seen.text = text(content)))
        .catch(() => (seen.edited = true));
    }
    const seen = this.#opened.get(context);
    return (seen.edited ||= Boolean(seen.text) && seen.text !== text(context.model.toJSON()));
  }

  #documents() {
    const contexts = Array.from(this.app.shell.widgets("main"), (widget) => widget.context);
    return [...new Set(contexts)].filter((context) => context?.isReady && context.model);
  }

  // Left as it is, an open notebook would be saved over the one that was restored.
  async #reload(paths) {
    const stale = this.#documents().filter((c) => paths.includes(c.path) && !this.#isEdited(c));
    await Promise.all(stale.map((context) => context.revert()));
  }

  async #ask(action, body) {
    const { baseUrl, token } = this.app.serviceManager.serverSettings;
    const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
    if (token) headers.Authorization = `token ${token}`;
    const reply = await fetch(`${baseUrl}kit/copy/${action}`, {
      headers,
      signal: AbortSignal.timeout(300_000),
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const answer = await reply.json();
    if (!reply.ok) throw new Error(answer.message);
    return answer;
  }
}

export function filesIn(copy) {
  const saved = Object.keys(copy.contents).filter((name) => name.startsWith("work/"));
  return [...new Set([...saved.map((name) => name.slice(5)), ...Object.keys(copy.unsaved)])];
}

// Every copy has a backup's label, without which there is nothing to restore it by.
function holdsWork(copy) {
  const members = Object.keys(copy.contents ?? {}).length;
  return members > 1 || (members === 1 && filesIn(copy).length > 0);
}
