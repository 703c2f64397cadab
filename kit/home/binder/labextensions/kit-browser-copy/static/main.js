// The button at the top right of the page, and the card under it.
import { Keeper, filesIn } from "./keeper.js";
import { remove } from "./store.js";

const TYPING_MS = 2000;
const FILES_MS = 10_000;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const say = (text) => make("p", {}, text);
const backup = () =>
  make("p", {}, "To take your work to another computer, run ", make("code", {}, "from kit import backup; backup()"));
const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export async function start(app) {
  const keeper = new Keeper(app);
  await keeper.connect();
  const card = make("section", { className: "kit-copy-card", ariaLabel: "Your work", hidden: true });
  const chip = make("button", { className: "kit-copy-chip" });
  const href = new URL("style.css", import.meta.url);
  document.body.append(make("link", { rel: "stylesheet", href }), chip, card);
  let waiting = false;

  function button(text, action, className = "") {
    async function onclick({ target }) {
      target.disabled = true;
      try {
        await action();
      } catch (error) {
        show("That did not work", say(`${error.message} Your copy is still in this browser.`));
      }
      target.disabled = false;
      refresh();
    }
    return make("button", { onclick, className }, text);
  }

  function show(title, ...content) {
    const close = button("Close", () => (card.hidden = true), "kit-copy-close");
    card.replaceChildren(close, make("h2", {}, title), ...content);
    card.hidden = false;
  }

  function refresh() {
    const { off, trouble } = keeper.status;
    const usual = waiting ? "Earlier work found" : "Work is kept in this browser";
    const troubles = { browser: "Work is NOT being kept", server: "Binder is not answering" };
    chip.textContent = off ? "No copy is being kept" : (troubles[trouble] ?? usual);
    chip.classList.toggle("kit-copy-warning", off || waiting || Boolean(trouble));
  }

  function offer(copy) {
    const names = filesIn(copy).map((path) => path.replace(/^notebooks\//, ""));
    const more = names.length > 4 ? ` and ${names.length - 4} more` : "";
    async function restore() {
      const report = await keeper.restore(copy);
      waiting = (await keeper.earlier()).length > 0;
      show("Welcome back", make("pre", {}, report.join("\n")));
    }
    async function discard() {
      if (confirm(`Delete the work of ${when(copy.time)} for good?`)) await remove(copy.launch);
      await overview();
    }
    return make(
      "div",
      { className: "kit-copy-offer" },
      make("strong", {}, when(copy.time)),
      say(names.slice(0, 4).join(", ") + more || "Progress and scores"),
      button("Restore my work", restore, "kit-copy-main"),
      button("Delete", discard),
    );
  }

  function keeping() {
    const { off, trouble, time, exceptions } = keeper.status;
    if (off) {
      const resume = button("Keep a copy again", () => keeper.resume().then(overview));
      return [say("This browser has no copy of your work, and Binder keeps nothing."), backup(), resume];
    }
    if (trouble === "browser") {
      return [say("This browser will not store a copy. It may be full, or set to block site data."), backup()];
    }
    async function clear() {
      if (confirm("Delete all copies of this course's work from this browser?")) await keeper.clear();
      await overview();
    }
    const state = trouble
      ? `Binder is not answering. This browser has your work as of ${when(time)}, and will offer it when you launch again.`
      : "As you work, this browser keeps a copy for your next launch. A private window forgets it.";
    const leftOut = make("details", {}, make("summary", {}, "What is not in the copy"), ...exceptions.map(say));
    return [
      say(state),
      backup(),
      ...(exceptions.length ? [leftOut] : []),
      say("On a shared computer, clear the copy before you leave."),
      button("Clear and stop keeping a copy", clear),
    ];
  }

  async function overview(atLaunch) {
    const earlier = await keeper.earlier().catch(() => []);
    waiting = earlier.length > 0;
    if (waiting) return show("This browser has earlier work", ...earlier.map(offer), ...keeping());
    if (!atLaunch) return show("Your work", ...keeping());
    const why = say(
      `If this is your first visit, all is well. If not: Binder has several addresses, and a copy is found only at the one where it was made. This one is ${location.host}. Launch again to try another, or upload a backup and run restore().`,
    );
    show("No earlier work was found in this browser", why, ...keeping());
  }

  const keepFiles = () => keeper.keepFiles().then(refresh);
  const keepTyping = () => keeper.keepTyping().then(refresh);
  chip.onclick = () => (card.hidden ? overview() : (card.hidden = true));
  await keepTyping();
  const isNewLaunch = !keeper.status.time && !keeper.status.off;
  await keepFiles();
  await overview(isNewLaunch);
  card.hidden = !(isNewLaunch || waiting);
  refresh();
  setInterval(keepTyping, TYPING_MS);
  setInterval(keepFiles, FILES_MS);
  app.serviceManager.contents.fileChanged.connect(keepFiles);
  document.addEventListener("visibilitychange", () => keepTyping().then(keepFiles));
}
