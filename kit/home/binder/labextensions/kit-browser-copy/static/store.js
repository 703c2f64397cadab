// The copies in IndexedDB. Each launch has its own, so a new one never overwrites an earlier one.
// A copy is {launch, course, time, digests, contents, unsaved}, or {launch, course, off: true}.

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let opened;

async function copies(mode) {
  opened ??= result(
    Object.assign(indexedDB.open("arcade-course-kit", 1), {
      onupgradeneeded: ({ target }) => target.result.createObjectStore("copies", { keyPath: "launch" }),
    }),
  );
  return (await opened).transaction("copies", mode).objectStore("copies");
}

export const read = async (launch) => result((await copies("readonly")).get(launch));

export const readAll = async () => result((await copies("readonly")).getAll());

export const remove = async (launch) => result((await copies("readwrite")).delete(launch));

// In one transaction, as another tab may be writing. If `change` gives nothing, nothing is written.
export async function update(launch, change) {
  const store = await copies("readwrite");
  store.get(launch).onsuccess = ({ target }) => {
    const copy = change(target.result);
    if (copy) store.put(copy);
  };
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error);
  });
}
