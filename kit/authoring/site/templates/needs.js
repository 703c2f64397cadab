// What this browser lacks, as the id of the first page's message about it, or "" for nothing.
// It must run in old browsers too, so it keeps to old syntax.
function kitLacks() {
  if (!window.isSecureContext || location.protocol === "file:") return "insecure";
  // JSPI lets a plain Python loop wait for a key.
  if (!(window.WebAssembly && WebAssembly.Suspending)) return "old";
  try {
    // Python reaches the student's files through a service worker.
    return navigator.serviceWorker && window.indexedDB && window.localStorage ? "" : "forgetful";
  } catch (blocked) {
    return "forgetful";
  }
}
