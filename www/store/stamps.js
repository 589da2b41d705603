/** Stamps put changes in order. One is the time where it can be, but never goes back, whatever the device's clock does. */

let latest = 0;

export const latestStamp = () => latest;

/** @param {number} stamp of a change that was made earlier, here or elsewhere */
export function noteStamp(stamp) {
  latest = Math.max(latest, stamp);
}

export function nextStamp() {
  latest = Math.max(Date.now(), latest + 1);
  return latest;
}
