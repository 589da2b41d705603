/** Finds which of the claims a sentence makes, and the counts that it states. */
import { CLAIMS, NEEDS } from './claims.js';

const LANGUAGES = ['en', 'zh-Hans'];
const SLOT = /<(\w+)>|\((\w+):([^|]*)\|([^)]*)\)|[.?()]/g;

const LETTERS = String.raw`\[\w+\](?:(?:, and |, | and |、|和)\[\w+\])*`;
/** What a sentence points with. The reader's places are cells' numbers after a `#`. */
const POINTERS = {
  who: `(${LETTERS})`,
  groups: `(group \\[\\w+\\](?! and \\[)|groups ${LETTERS}|${LETTERS} 组)`,
  place: '#(\\d+)',
};

function compile(words) {
  const slots = [];
  const source = words.replace(SLOT, (mark, count, plural, one, many) => {
    if (!count && !plural) return `\\${mark}`;
    slots.push({ name: count ?? plural, one });
    return count ? (POINTERS[count] ?? '(\\d+)') : `(${one}|${many})`;
  });
  return { pattern: new RegExp(`^${source}$`), slots };
}

const grammars = LANGUAGES.map((_, language) =>
  CLAIMS.flatMap((claim) =>
    (claim[language].includes('<needs>') ? NEEDS : [null]).map((needs) => ({
      claim,
      needs,
      ...compile(claim[language].replace('<needs>', needs?.[language])),
    })),
  ),
);
const parsed = new Map();

/** `agrees(measures)` tells whether every count and plural in the text is right. None may be 0, but a number's own. */
export function parse(text, language) {
  if (parsed.has(text)) return parsed.get(text);
  const found = grammars[LANGUAGES.indexOf(language)].find(({ pattern }) => pattern.test(text));
  if (!found) throw new Error(`these words make no known claim: ${text}`);
  const stated = found.pattern.exec(text).slice(1);
  const agrees = (measures) =>
    found.slots.every(({ name, one }, at) => {
      if (name in POINTERS) return true;
      const measure = measures[name];
      if (one !== undefined) return measure > 0 && (stated[at] === one) === (measure === 1);
      return Number(stated[at]) === measure && (measure > 0 || name === 'number');
    });
  const pointer = (name) => stated[found.slots.findIndex((slot) => slot.name === name)];
  const lettersIn = (name) => [...(pointer(name) ?? '').matchAll(/\[(\w+)\]/g)].map(([, letter]) => letter);
  const names = { who: lettersIn('who'), groups: lettersIn('groups'), place: pointer('place') };
  parsed.set(text, { claim: found.claim, needs: found.needs, agrees, names });
  return parsed.get(text);
}
