// The service worker: keeps one whole release for offline use. The build puts RELEASE before this code.
import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

// Assets have checksums. Pages cannot, since some hosts add to them, so they carry the release's name:
// a page from another release, met in mid-upload, fails this update and leaves the old one working.
async function cacheWillUpdate({ request, response }) {
  const isPage = new URL(request.url).pathname.endsWith(".html");
  return response.ok && (!isPage || (await response.clone().text()).includes(RELEASE.name)) ? response : null;
}

// A half-uploaded asset would stay in the browser's cache, and fail every later try.
async function fetchDidFail({ request }) {
  await fetch(request.url, { cache: "reload" }).then((response) => response.blob()).catch(() => {});
}

addPlugins([{ cacheWillUpdate, fetchDidFail }]);
// Workbox names the cache after this folder. Its cleanupOutdatedCaches would wipe a copy in a sub-folder.
precacheAndRoute(RELEASE.files, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

// A new release waits until offline.js finds that no game is being played.
addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
});
