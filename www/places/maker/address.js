/** A draft is stored under the maker's address, which says where the puzzle is to go. */

const START = '#puzzle-maker';
/** The end of a save text holds its hash. */
const KEY_LENGTH = 12;

/** @type {(setId: string, save?: string) => string} For one more puzzle in a set, or to change one that is in it. */
export const makerAddress = (setId, save) =>
  `${START}=${setId.slice('set:'.length)}${save ? `/${save.slice(-KEY_LENGTH)}` : ''}`;

/** @param {string} address */
export function readMakerAddress(address) {
  const [name, key] = address.slice(START.length + 1).split('/');
  /** @param {import('../../store/sets.js').Item} item */
  const isEdited = (item) => Boolean(key) && 'save' in item && item.save.endsWith(key);
  return { setId: name && `set:${name}`, isEdited };
}
