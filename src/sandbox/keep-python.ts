/** On a first visit Python is fetched before the service worker has begun, so that has to be told to store it. */
export async function keepPythonOffline(): Promise<void> {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage("ran-python");
  } catch {
    // Without a service worker Python still runs, online.
  }
}
