/** A sceptical player, who has only the board, a proof's words, its letters, outlines and lit cells, and checks each sentence in turn. */
import { parse } from './grammar.js';

const [COVERED, FLAG] = [9, 10];
/** Marks that lean on a fact: whether that is a mine, and whether it is said to be certain. */
const PREMISES = {
  'known-mine': [true, true],
  'known-safe': [false, true],
  'supposed-before': [true, false],
  'supposed-safe-before': [false, false],
};

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const union = (lists) => [...new Set(lists.flat())];
const lieIn = (cells, others) => cells.every((cell) => others.includes(cell));
const areSame = (cells, others) => cells.length === others.length && lieIn(cells, others);

function ensure(holds, otherwise) {
  if (!holds) throw new Error(otherwise);
}

export class Reader {
  /** By cell, whether it has been shown to be a mine, here or under what is supposed. */
  facts = new Map();
  /** Flags that have been shown not all to be right. */
  clashing = [];
  #suppositions = [];
  #isAbsurd = false;
  #supplies = [];
  /** Those that a contradiction rested on. */
  #lastSupplies = [];
  #allowsForSharing = false;
  #pinned = null;
  /** By letter, the number that it first stood on. */
  #letters = new Map();

  /** `board` has `mines`, `tiles` and `neighbours(cell)`. Only `rightFlags` may be leant on without a proof. */
  constructor(board, rightFlags) {
    this.board = board;
    this.rightFlags = rightFlags;
  }

  get depth() {
    return this.#suppositions.length;
  }

  /** Reads one sentence, given in each language. Throws if it is false, senseless or unfounded; returns its claim. */
  read(texts, { marks, letters, groups }) {
    const [first, ...others] = Object.entries(texts).map(([language, text]) => parse(text, language));
    const isSame = ({ claim, needs, names }) =>
      claim === first.claim && needs === first.needs && JSON.stringify(names) === JSON.stringify(first.names);
    ensure(others.every(isSame), 'the languages say different things');
    const wasAbsurd = this.#isAbsurd;
    const sight = this.#look(marks, this.#follow(first.names, marks, letters, groups));
    const { place } = first.names;
    ensure(!place || areSame([Number(place)], [...sight.lists.mines, ...sight.lists.safe]), 'it names another cell');
    ensure(
      [first, ...others].every(({ agrees }) => agrees(sight)),
      'a count is not that of the lit cells',
    );
    ensure((first.needs?.[2](sight) ?? true) && first.claim[2](sight, this), 'it does not follow');
    ensure(!(wasAbsurd && this.#isAbsurd), 'it goes on after a contradiction');
    this.#checkPremises(marks, sight);
    this.#learn(marks, sight);
    this.#checkOutlines(groups, first.names, sight);
    return first.claim;
  }

  /** Whether no supposition is open, and no number waits for its conclusion. */
  get isDone() {
    return this.depth === 0 && (this.#supplies.length === 0 || this.#pinned !== null);
  }

  /** The numbers that a sentence names, and the outlined cells that it speaks of. */
  #follow({ who, groups: named }, marks, letters, groups) {
    if (this.#letters.size === 0) this.#letters = new Map([...letters].map(([cell, letter]) => [letter, cell]));
    const isKept = [...letters].every(([cell, letter]) => this.#letters.get(letter) === cell);
    ensure(isKept && letters.size === this.#letters.size, 'a letter has moved');
    const [clues, owners] = [who, named].map((some) => some.map((letter) => this.#letters.get(letter)));
    const lit = [...marks.keys()].filter((cell) => marks.get(cell) === 'lettered');
    ensure(areSame(clues, lit), 'its letters are not those of the lit numbers');
    ensure(
      named.length === 0 ||
        areSame(
          owners,
          groups.map(({ clue }) => clue),
        ),
      'it names other groups than are outlined',
    );
    const spokenOf = groups.filter(({ clue }) => (named.length > 0 ? owners : clues).includes(clue));
    return { clues, outlined: union(spokenOf.map(({ cells }) => [...cells])) };
  }

  /** All that is leant on is still outlined, with a label that was shown to be true, and nothing else is. */
  #checkOutlines(groups, names, { lists }) {
    const supplies = this.#isAbsurd ? this.#lastSupplies : this.#supplies;
    const isWaiting = supplies.length > 0 && !this.#pinned && !this.#isAbsurd;
    if (groups.length === 0 && !isWaiting && names.groups.length === 0) return;
    ensure(lists.clues.length > 0 || names.groups.length > 0, 'it outlines groups that it has no use for');
    ensure(groups.length === supplies.length, 'a group has gone, or was never spoken of');
    for (const { clue, cells, bound, mines } of groups) {
      const { least, most, cells: supplied = [] } = supplies.find((supply) => supply.clue === clue) ?? {};
      const exactly = least === most ? least : { least, most }[this.#pinned?.bound];
      const known = { 'at-least': least, 'at-most': most }[bound] ?? exactly;
      ensure(areSame([...cells], supplied) && mines === known, 'a group is not as it was shown to be');
    }
  }

  #checkPremises(marks, sight) {
    const certain = this.#suppositions[0]?.before ?? this.facts;
    for (const [cell, mark] of marks) {
      const [isMine, isCertain] = PREMISES[mark] ?? [];
      if (isMine === undefined) continue;
      const isRightFlag = isMine && isCertain && this.rightFlags.has(cell);
      ensure(isRightFlag || (isCertain ? certain : this.facts).get(cell) === isMine, `${cell} was never shown`);
    }
    const overlooked = sight.lists.open.filter((cell) => this.facts.has(cell) || this.rightFlags.has(cell));
    ensure(!sight.isNumber || this.#pinned || overlooked.length === 0, `it overlooks what is known of ${overlooked}`);
  }

  #learn(marks, { lists }) {
    for (const [isMine, cells] of [
      [true, lists.mines],
      [false, lists.safe],
    ]) {
      for (const cell of cells) {
        ensure(marks.get(cell).startsWith('supposed') === this.depth > 0, `${cell} looks more or less sure than it is`);
        ensure(this.board.tiles[cell] >= COVERED && !this.facts.has(cell), `${cell} is no news`);
        this.facts.set(cell, isMine);
      }
    }
  }

  /** All that can be counted. With no number lit, the clue is the mine total. */
  #look(marks, { clues, outlined }) {
    const { tiles, mines, neighbours } = this.board;
    const lit = (...names) => [...marks.keys()].filter((cell) => names.includes(marks.get(cell)));
    const each = (clues.length > 0 ? clues : [null]).map((clue) => {
      const covered = (clue === null ? [...tiles.keys()] : neighbours(clue)).filter((cell) => tiles[cell] >= COVERED);
      const found = covered.filter((cell) => PREMISES[marks.get(cell)]?.[0]);
      const number = clue === null ? mines : tiles[clue];
      const open = covered.filter((cell) => !PREMISES[marks.get(cell)]);
      return { clue, number, covered, found, open, need: number - found.length };
    });
    const all = (name) => union(each.map((clue) => clue[name]));
    const lists = {
      ...{ clues, covered: all('covered'), found: all('found'), open: all('open') },
      ...{
        subject: lit('subject').length > 0 ? lit('subject') : outlined,
        elsewhere: lit('elsewhere'),
        wrong: lit('wrong'),
        knownMines: lit('known-mine'),
      },
      ...{ mines: lit('mine', 'supposed'), safe: lit('safe', 'supposed-safe') },
      flags: all('covered').filter((cell) => tiles[cell] === FLAG),
      supplied: union(this.#supplies.map(({ cells }) => cells)),
      suppliers: this.#supplies.map(({ clue }) => clue),
      shared: this.shared,
      outside: all('open').filter((cell) => !this.#pinned?.cells.includes(cell)),
    };
    const sight = { lists, each, isNumber: clues.length === 1, isTotal: clues.length === 0, number: each[0].number };
    for (const name in lists) sight[name] = lists[name].length;
    const named = (names) => names.split(' ').flatMap((name) => lists[name]);
    const need = sum(each.map((clue) => clue.need));
    const countedAgain = sum(this.#supplies.map(({ cells }) => cells.length)) - sight.supplied;
    return Object.assign(sight, {
      need,
      shortfall: need - sight.elsewhere,
      least: sum(this.#supplies.map(({ least }) => least)) - countedAgain,
      most: sum(this.#supplies.map(({ most }) => most)),
      are: (names, others) => areSame(named(names), named(others)),
      lieIn: (names, others) => lieIn(named(names), named(others)),
    });
  }

  /** The cells that two or more numbers supply. */
  get shared() {
    const cells = this.#supplies.flatMap((supply) => supply.cells);
    return union([cells.filter((cell, at) => cells.indexOf(cell) !== at)]);
  }

  get knowsLeast() {
    return this.#allowsForSharing || this.shared.length === 0;
  }

  #startComparison() {
    [this.#supplies, this.#pinned, this.#allowsForSharing] = [[], null, false];
  }

  supply({ isNumber, lists }, least, most) {
    if (this.#pinned) this.#startComparison();
    return isNumber && this.#supplies.push({ clue: lists.clues[0], cells: lists.subject, least, most });
  }

  supplyEach({ each }) {
    if (this.#pinned) this.#startComparison();
    return this.#supplies.push(...each.map(({ clue, open, need }) => ({ clue, cells: open, least: need, most: need })));
  }

  allowForSharing() {
    this.#allowsForSharing = true;
    return true;
  }

  /** The supplies have been shown to be exactly their `least`, or their `most`. */
  pin(bound, { lists }) {
    if (this.#pinned) return false;
    this.#pinned = { bound, cells: lists.open };
    return true;
  }

  isPinned(bound, { lists }) {
    const parts = this.#supplies.map(({ clue }) => clue);
    return this.#pinned?.bound === bound && lieIn(lists.clues, parts);
  }

  /** Returns the new depth. */
  suppose({ lists: { mines, safe } }) {
    return this.#suppositions.push({ mines, safe, before: new Map(this.facts) });
  }

  contradict() {
    this.#lastSupplies = this.#supplies;
    this.#startComparison();
    this.#isAbsurd = true;
    return this.depth > 0;
  }

  /** Whether just this was supposed, and has failed. */
  refute(mines, safe) {
    if (!this.#isAbsurd) return false;
    const supposed = this.#suppositions.pop();
    [this.facts, this.#isAbsurd] = [supposed.before, false];
    return areSame(mines, supposed.mines) && areSame(safe, supposed.safe);
  }

  clash({ lists }) {
    this.clashing = lists.subject;
    return true;
  }
}
