/** Puts the steps of a proof into sentences. Each speaks of one number where it can, so that "this 2" is never in doubt. */

/** @typedef {import('../../pkg/minesweeper.js').ProofStep} Step */
/** @typedef {import('../../pkg/minesweeper.js').ProofTally} Tally */
/** @typedef {Record<string, string | number>} Params */
/** @typedef {(key: string, params?: Params) => string} Translate */

/**
 * A sentence, and the cells that it speaks of. Where `depth` is above 0, `mines` and `safe` hold only if what is
 * supposed of the `supposed` cells does.
 * @typedef {object} Sentence
 * @property {string} text
 * @property {number[]} clues The numbers that it uses.
 * @property {number[]} cells Covered cells that it points at without deciding them.
 * @property {number[]} mines
 * @property {number[]} safe
 * @property {number[]} supposed
 * @property {number} depth How many suppositions are open.
 */

/** @typedef {{ clues?: number[], cells?: number[], mines?: number[], safe?: number[] }} Roles */
/** @typedef {(key: string, params: Params, roles: Roles) => void} Say */

/**
 * A clue net of what is known: it still `need`s so many mines among its `open` cells.
 * Its `found` cells are mines and its `clear` ones safe.
 * @typedef {{ clues: number[], number: number, need: number, open: number[], found: number[], clear: number[] }} Clue
 */

const FLAG = 10;
/** More numbers than this are spoken of together. */
const ONE_BY_ONE = 3;

/**
 * The sentences that the player pages through; none for a guess.
 * @param {{ steps: Step[] }} hint What `hint` or `explain` returned.
 * @param {ArrayLike<number>} tiles The tiles of the same position.
 * @param {Translate} t
 * @returns {Sentence[]}
 */
export function proofSentences({ steps }, tiles, t) {
  /** @type {Sentence[]} */
  const sentences = [];
  /** @type {number[]} */
  const supposed = [];
  /** @type {Say} */
  const say = (key, params, { clues = [], cells = [], mines = [], safe = [] }) => {
    const text = t(`proof.${key}`, params);
    sentences.push({ text, clues, cells, mines, safe, supposed: [...supposed], depth: supposed.length });
  };

  const shown = steps.filter((step) => !step.folded);
  sayFlagsAreRight(steps, tiles, say);
  const plain = shown.filter(isFullNumber);
  const together = plain.length >= ONE_BY_ONE ? plain : [];
  if (together.length > 0) {
    const mines = unique(together.flatMap((step) => [...(step.tally?.whole.cells ?? [])]));
    say('fullNumbers', { n: together.length }, { clues: together.flatMap(cluesOf), mines });
  }

  for (const step of shown.filter((step) => !together.includes(step))) {
    const roles = { mines: [...step.mines], safe: [...step.safe] };
    const state = step.mines.length > 0 ? 'Mine' : 'Safe';
    if (step.kind === 'suppose') {
      supposed.push(...roles.mines, ...roles.safe);
      say(`${step.depth > 1 ? 'supposeAlso' : 'suppose'}${state}`, {}, roles);
    } else if (step.kind === 'conclude') {
      supposed.pop();
      say(`${step.depth > 0 ? 'otherCase' : 'conclude'}${state}`, {}, roles);
    } else if (step.tally) {
      sayTally(step, step.tally, say, t);
    }
  }

  const wrong = shown
    .flatMap((step) => (step.depth === 0 ? [...step.safe] : []))
    .filter((cell) => tiles[cell] === FLAG);
  if (wrong.length > 0) say('wrongFlags', { n: wrong.length }, { safe: wrong });
  return sentences;
}

/**
 * One sentence in place of all the steps that only prove flags right.
 * @param {Step[]} steps
 * @param {ArrayLike<number>} tiles
 * @param {Say} say
 */
function sayFlagsAreRight(steps, tiles, say) {
  const folded = steps.filter((step) => step.folded);
  const proven = new Set(folded.flatMap((step) => (step.depth === 0 ? [...step.mines] : [])));
  const relied = steps.flatMap(({ folded, tally }) =>
    folded || !tally ? [] : [...tally.knownMines.filter((cell) => proven.has(cell)), ...tally.rightFlags],
  );
  const mines = unique(relied).filter((cell) => tiles[cell] === FLAG);
  if (mines.length > 0) say('flagsRight', { n: mines.length }, { clues: unique(folded.flatMap(cluesOf)), mines });
}

/**
 * @param {Step} step
 * @param {Tally} tally
 * @param {Say} say
 * @param {Translate} t
 */
function sayTally(step, tally, say, t) {
  let [whole, ...parts] = netClues(tally);
  let atLeast = tally.bound === 'at-least';
  // The flags may leave a number with nothing to supply.
  if (atLeast) parts = parts.filter((part) => part.need > 0);
  if (parts.length === 0) return sayOneClue(step, whole, atLeast, say, t);
  // A pair reads best when the number whose cells get decided comes last.
  if (parts.length === 1 && whole.clues.length > 0 && step.mines.length > 0 && step.safe.length === 0) {
    [whole, parts, atLeast] = [parts[0], [whole], false];
  }

  const inWhole = new Set(whole.open);
  const shares = parts.map((part) => part.open.filter((cell) => inWhole.has(cell)));
  const supplies = parts.map((part, at) => part.need - (atLeast ? part.open.length - shares[at].length : 0));
  const [cells, clues] = [unique(shares.flat()), parts.flatMap((part) => part.clues)];
  const twice = unique(shares.flat().filter((cell, at, all) => all.indexOf(cell) < at));
  let supply = supplies.reduce((sum, mines) => sum + mines, 0);
  if (parts.length > ONE_BY_ONE) {
    say(atLeast ? 'manyNeed' : 'manyAllow', { count: parts.length, n: supply }, { clues, cells });
  } else {
    for (const [at, part] of parts.entries()) {
      const outside = part.open.length - shares[at].length;
      const params = { needs: needs(part, parts[at - 1], t), n: supplies[at], count: shares[at].length, outside };
      const exact = part.need === part.open.length ? 'only' : 'among';
      const key = outside === 0 ? exact : atLeast ? 'atLeast' : 'atMost';
      say(key, params, { clues: part.clues, cells: shares[at], mines: part.found, safe: part.clear });
    }
  }
  if (atLeast && twice.length > 0) {
    supply -= shares.flat().length - cells.length;
    say('overlap', { count: twice.length, n: supply }, { clues, cells: twice });
  }

  const rest = whole.open.length - cells.length;
  const params = { needs: needs(whole, parts.at(-1), t), n: supply, rest, most: supply + rest };
  const roles = { clues: whole.clues, cells, mines: whole.found, safe: whole.clear };
  if (step.kind === 'contradict') return say(atLeast ? 'overSupplied' : 'underSupplied', params, roles);

  // The whole decides its other cells. That it leaves the parts no choice then decides theirs.
  const [own, theirs] = atLeast ? [[...step.safe], [...step.mines]] : [[...step.mines], [...step.safe]];
  if (own.length === 0) {
    say(atLeast ? 'takesNoMore' : rest > 0 ? 'takesAllAndRest' : 'takesAll', params, roles);
  } else if (atLeast) {
    say(
      whole.clues.length > 0 ? 'restSafe' : 'totalRestSafe',
      { ...params, count: own.length },
      { ...roles, safe: own },
    );
  } else {
    const key = whole.clues.length > 0 ? 'restMines' : 'totalRestMines';
    say(key, { ...params, count: own.length }, { ...roles, mines: [...whole.found, ...own] });
  }
  for (const isShared of [false, true]) {
    const decided = theirs.filter((cell) => inWhole.has(cell) === isShared);
    const deciding = parts.filter((part) => part.open.some((cell) => decided.includes(cell)));
    if (decided.length === 0) continue;
    const key = `${isShared ? 'shared' : 'outside'}${atLeast ? 'Mines' : 'Safe'}`;
    const roles = { clues: deciding.flatMap((part) => part.clues), [atLeast ? 'mines' : 'safe']: decided };
    const who = deciding.length === 1 ? t('proof.byNumber', { number: deciding[0].number }) : t('proof.byNumbers');
    say(key, { who, n: deciding.length, count: decided.length }, roles);
  }
}

/**
 * @param {Step} step
 * @param {Clue} clue
 * @param {boolean} atLeast
 * @param {Say} say
 * @param {Translate} t
 */
function sayOneClue(step, clue, atLeast, say, t) {
  const { clues, number, need, open, found, clear } = clue;
  const isTotal = clues.length === 0;
  const roles = { clues, mines: [...found, ...step.mines], safe: atLeast ? [...step.safe] : clear };
  if (need < 0) return say(isTotal ? 'totalTooMany' : 'tooMany', { number, found: found.length }, roles);
  const params = { number, needs: needs(clue, undefined, t), n: need, count: step.mines.length + step.safe.length };
  if (step.kind === 'contradict') {
    return say(open.length > 0 ? 'tooFew' : 'noneLeft', { ...params, count: open.length }, { ...roles, cells: open });
  }
  if (isTotal) return say(atLeast ? 'totalDone' : 'totalFull', params, roles);
  if (step.depth > 0) return say(atLeast ? 'thenDone' : 'thenFull', params, roles);
  if (atLeast) return say(number === 0 ? 'blank' : 'done', params, roles);
  say(open.length === number && found.length === 0 ? 'full' : 'fullAfter', params, roles);
}

/**
 * The whole and then the parts, net of the cells that are known.
 * @param {Tally} tally
 * @returns {Clue[]}
 */
function netClues({ whole, parts, knownMines, knownSafe, rightFlags }) {
  const safe = new Set(knownSafe);
  const net = (/** @type {Set<number>} */ mines) =>
    [whole, ...parts].map(({ clue, mines: number, cells }) => {
      const found = [...cells].filter((cell) => mines.has(cell));
      const open = [...cells].filter((cell) => !mines.has(cell) && !safe.has(cell));
      const clear = [...cells].filter((cell) => safe.has(cell));
      return { clues: clue === null ? [] : [clue], number, need: number - found.length, open, found, clear };
    });
  // Under a false supposition, the flags may be more than a number has room for.
  const withFlags = net(new Set([...knownMines, ...rightFlags]));
  return withFlags.every((clue) => clue.need >= 0) ? withFlags : net(new Set(knownMines));
}

/**
 * The start of a sentence, such as "This 3 needs 1 more mine".
 * @param {Clue} clue
 * @param {Clue | undefined} previous The number spoken of just before.
 * @param {Translate} t
 */
function needs({ clues, number, need, found }, previous, t) {
  if (clues.length === 0) return t(found.length > 0 ? 'proof.totalNeedsMore' : 'proof.totalNeeds', { n: need, number });
  const subject = t(previous?.number === number ? 'proof.otherNumber' : 'proof.thisNumber', { number });
  const key = need === 0 ? 'needsNone' : found.length > 0 ? 'needsMore' : 'needs';
  return t(`proof.${key}`, { subject, n: need });
}

/** @param {Step} step */
function isFullNumber({ depth, tally }) {
  return (
    depth === 0 &&
    tally?.parts.length === 0 &&
    tally.whole.clue !== null &&
    tally.whole.cells.length === tally.whole.mines
  );
}

/** @param {Step} step */
function cluesOf({ tally }) {
  return tally ? [tally.whole, ...tally.parts].flatMap(({ clue }) => (clue === null ? [] : [clue])) : [];
}

/** @param {number[]} cells */
function unique(cells) {
  return [...new Set(cells)];
}
