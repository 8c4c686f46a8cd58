// Keeping the page and the work on this device: the service worker, its updates, and persistent storage.
import { t } from '../model/language.js';
import { store } from '../store.js';

/** The first screen, and its first verdict, have the network to themselves for so many milliseconds. */
const HEAD_START = 1500;

/** @param {ServiceWorker} worker */
function update(worker) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => store.say(t('otherTabs'));
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  worker.postMessage('take-over', [port2]);
}

async function register() {
  const registration = await navigator.serviceWorker.register('service-worker.js', {
    updateViaCache: 'none',
  });
  const look = () => {
    const { installing, waiting, active } = registration;
    store.set({
      update: waiting && active ? () => update(waiting) : undefined,
      isOnlineOnly: !(installing || waiting || active),
    });
  };
  const follow = () => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', follow);
  follow();
  look();
  // At a first visit, the language was fetched before there was a worker to see it.
  (await navigator.serviceWorker.ready).active?.postMessage({ language: store.state.language.code });
}

export function setUpOffline() {
  // Without a service worker, as on plain HTTP, the page works online only.
  setTimeout(() => register().catch(() => store.set({ isOnlineOnly: true })), HEAD_START);
  let hasAsked = false;
  store.subscribe(({ history }) => {
    if (hasAsked || history.done.length === 0) return;
    hasAsked = true;
    navigator.storage?.persist?.().catch(() => {});
  });
}
