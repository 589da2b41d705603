/**
 * What each sentence of the coach claims, in both languages, written apart from the page's own words.
 *
 * `<name>` is a count that the words state, and `(name:one|many)` a singular or a plural. Both must agree with the
 * measure of that name, which reader.js takes from the lit cells. `<who>` are the letters of numbers, `<groups>` those of
 * outlined groups, and `<place>` is a cell. `<needs>` is one of NEEDS. The function says
 * whether the claim follows, and notes what later sentences may use.
 */

/** The start of many sentences, and what it takes for granted. */
export const NEEDS = [
  ['<who> needs <need> (need:mine|mines)', '<who> 需要 <need> 颗雷', (s) => s.isNumber && !s.found],
  ['<who> needs <need> more (need:mine|mines)', '<who> 还差 <need> 颗雷', (s) => s.isNumber && s.found],
  ['The whole board has <need> (need:mine|mines)', '全盘共有 <need> 颗雷', (s) => s.isTotal && !s.found],
  [
    'Of the board’s <number> mines, <need> (need:is|are) not yet accounted for',
    '全盘 <number> 颗雷中还有 <need> 颗没有着落',
    (s) => s.isTotal && s.found && s.number > 1,
  ],
  ['Every mine on the board is accounted for', '全盘的雷都已找到', (s) => s.isTotal && s.found && s.need === 0],
];

const restAreMines = (s) => s.need === s.open && s.are('mines', 'open');
const restAreSafe = (s) => s.need === 0 && s.are('safe', 'open');

const ONE_CLUE = [
  [
    '<who> touches only <covered> covered (covered:cell|cells), so (mines:that cell must be a mine|they must be mines).',
    '<who> 周围只有 <covered> 格没翻开，所以一定是雷。',
    (s) => s.isNumber && s.covered === s.open && restAreMines(s),
  ],
  [
    '<who> each touch only as many covered cells as they show, so all those cells are mines.',
    '<who> 周围没翻开的格数都正好等于数字本身，所以那些格子全是雷。',
    (s) => s.each.every(({ number, covered }) => covered.length === number) && s.are('mines', 'open'),
  ],
  [
    '<needs> and has only <open> (open:cell|cells) left, so (mines:that cell must be a mine|they must be mines).',
    '<needs>，又只剩 <open> 格可放，所以一定是雷。',
    (s) => s.isNumber && restAreMines(s),
  ],
  [
    'Then <who> needs every cell it has left, so (mines:this one is a mine|these are mines).',
    '那么<who> 剩下的格子刚好够用，这 <mines> 格就得是雷。',
    (s) => s.isNumber && restAreMines(s),
  ],
  [
    '<needs>, and only <open> (open:cell is|cells are) left. So (mines:this is a mine|these are all mines).',
    '<needs>，能放雷的格子也正好这么多，所以这 <mines> 格一定是雷。',
    restAreMines,
  ],
  [
    'No mine touches the empty cell <who>, so (safe:this neighbour is|these neighbours are) safe.',
    '空白格 <who> 周围没有雷，所以这 <safe> 格是安全的。',
    (s) => s.isNumber && s.number === 0 && restAreSafe(s),
  ],
  [
    '<who> already has its (found:mine|mines), so its remaining (safe:neighbour is|neighbours are) safe.',
    '<who> 的雷已经找齐，所以它周围剩下的 <safe> 格是安全的。',
    (s) => s.isNumber && restAreSafe(s),
  ],
  [
    'Then <who> has its (found:mine|mines), so (safe:this cell is|these cells are) safe.',
    '那么<who> 的雷就齐了，这 <safe> 格不是雷。',
    (s) => s.isNumber && restAreSafe(s),
  ],
  [
    '<needs>, so (safe:this cell is|these cells are) safe.',
    '<needs>，所以这 <safe> 格是安全的。',
    (s) => s.isTotal && restAreSafe(s),
  ],
  [
    'The board has no mines, so (safe:this cell is|these cells are) safe.',
    '全盘没有雷，所以这 <safe> 格是安全的。',
    (s) => s.isTotal && s.number === 0 && restAreSafe(s),
  ],
];

/** Numbers that supply mines to the cells that they light. */
const PARTS = [
  [
    '<needs>, somewhere in its outlined group of <subject> cells.',
    '<needs>，就在它圈出的这组 <subject> 格之中。',
    (s, r) => s.are('subject', 'open') && s.need < s.subject && r.supply(s, s.need, s.need),
  ],
  [
    '<needs>. It has room for only <elsewhere> elsewhere, so its outlined group holds at least <shortfall>.',
    '<needs>，别处最多放得下 <elsewhere> 颗，所以它圈出的这组里至少有 <shortfall> 颗。',
    (s, r) => s.are('subject elsewhere', 'open') && s.shortfall < s.subject && r.supply(s, s.shortfall, Infinity),
  ],
  [
    '<needs>, so its outlined group holds at most <need>.',
    '<needs>，所以它圈出的这组里最多有 <need> 颗。',
    (s, r) => s.lieIn('subject', 'open') && s.need < s.subject && r.supply(s, -Infinity, s.need),
  ],
  [
    'The outlined groups of <who> share no cell, and between them hold <need> mines.',
    '<who> 圈出的各组互不重叠，加起来有 <need> 颗雷。',
    (s, r) => s.are('subject', 'open') && r.supplyEach(s) && r.shared.length === 0,
  ],
  [
    'Added up, <who> still need <need> mines from their outlined groups.',
    '<who> 加起来，还需要各自圈出的组提供 <need> 颗雷。',
    (s, r) => s.are('subject', 'open') && r.supplyEach(s),
  ],
  [
    'Between them, the outlined groups of <who> hold at most <need> (need:mine|mines).',
    '<who> 圈出的各组加起来，最多有 <need> 颗雷。',
    (s, r) => s.are('subject', 'open') && r.supplyEach(s),
  ],
  [
    'A mine in (subject:the dashed cell|a dashed cell) would serve more than one of <who>. Even so, their groups together hold at least <least> (least:mine|mines).',
    '虚线的 <subject> 格是共用的，一颗雷可以同时算给 <who> 中的几个。即便如此，这几组里总共也至少有 <least> 颗雷。',
    (s, r) => s.are('subject', 'shared') && s.are('clues', 'suppliers') && r.allowForSharing(),
  ],
];

const takesSupply = (s) => s.are('subject', 'supplied') && s.lieIn('subject', 'open');
const isFilled = (s, r) => takesSupply(s) && r.knowsLeast && s.least === s.need && r.pin('least', s);
const isDrained = (s, r) => takesSupply(s) && s.most + s.open - s.subject === s.need && r.pin('most', s);

/** The clue that takes what the parts supply, and what that leaves them. */
const WHOLES = [
  [
    '<needs> and gets (need:it|them) from <groups>, so its remaining (safe:neighbour is|neighbours are) safe.',
    '<needs>，<groups>正好给够，所以它周围剩下的 <safe> 格是安全的。',
    (s, r) => s.isNumber && s.are('subject safe', 'open') && isFilled(s, r),
  ],
  [
    '<needs>, and (need:it lies|they all lie) in <groups>. So the remaining (safe:cell is|cells are) safe.',
    '<needs>，全在 <groups>里，所以剩下的 <safe> 格是安全的。',
    (s, r) => s.are('subject safe', 'open') && isFilled(s, r),
  ],
  ['<needs>, so <groups> can hold no more than that.', '<needs>，所以 <groups>里的雷不能再多了。', isFilled],
  [
    '<needs> and can get only <most> from <groups>, so its remaining (mines:neighbour is a mine|neighbours are mines).',
    '<needs>，<groups>最多只能给 <most> 颗，所以它周围剩下的 <mines> 格一定是雷。',
    (s, r) => s.isNumber && s.are('subject mines', 'open') && isDrained(s, r),
  ],
  [
    '<needs>, and only <most> can be in <groups>. So the remaining (mines:cell is a mine|cells are mines).',
    '<needs>，<groups>里最多只有 <most> 颗，所以剩下的 <mines> 格一定是雷。',
    (s, r) => s.are('subject mines', 'open') && isDrained(s, r),
  ],
  [
    '<needs>, and there is no room elsewhere. So <groups> must hold exactly <most>.',
    '<needs>，又没有别处可放，所以 <groups>里正好有 <most> 颗。',
    (s, r) => s.are('subject', 'open') && isDrained(s, r),
  ],
  [
    '<needs>, and there is room for only <elsewhere> elsewhere. So <groups> must hold exactly <most>.',
    '<needs>，别处最多放得下 <elsewhere> 颗，所以 <groups>里正好有 <most> 颗。',
    (s, r) => s.are('subject elsewhere', 'open') && isDrained(s, r),
  ],
  [
    'No more fit in the outlined cells, and <who> (clues:is|are) still short. So (mines:this cell must be a mine|these cells must be mines).',
    '圈出的格子里不能再多放，<who> 还缺雷，所以这 <mines> 格一定是雷。',
    (s, r) => r.isPinned('least', s) && s.are('mines', 'outside'),
  ],
  [
    'That satisfies <who>, so (clues:its|their) remaining (safe:neighbour is|neighbours are) safe.',
    '这样一来，<who> 的雷就够了，所以旁边剩下的 <safe> 格是安全的。',
    (s, r) => r.isPinned('most', s) && s.are('safe', 'outside'),
  ],
  [
    'So few mines are enough only if <who> share, so (mines:this cell is a mine|these cells are mines).',
    '雷这么少，<who> 只有共用才够，所以这 <mines> 格一定是雷。',
    (s, r) => s.clues > 1 && r.isPinned('least', s) && s.are('mines', 'shared'),
  ],
  [
    'A mine shared by <who> would leave too few, so (safe:this cell is|these cells are) safe.',
    '<who> 要是共用一颗雷，总数就不够了，所以这 <safe> 格是安全的。',
    (s, r) => s.clues > 1 && r.isPinned('most', s) && s.are('safe', 'shared'),
  ],
];

const fallsShort = (s) => takesSupply(s) && s.are('subject elsewhere', 'open') && s.most + s.elsewhere < s.need;

const CONTRADICTIONS = [
  [
    'But now <who> touches <found> (found:mine|mines).',
    '可是这样一来，<who> 周围就有 <found> 颗雷了',
    (s) => s.isNumber && s.need < 0,
  ],
  [
    'But that makes <found> (found:mine|mines), and the board has only <number>.',
    '可是这样就有 <found> 颗雷，而全盘只有 <number> 颗',
    (s) => s.isTotal && s.need < 0,
  ],
  [
    '<needs>, but only <subject> (subject:cell is|cells are) left.',
    '<needs>，却只剩 <subject> 格可放',
    (s) => s.are('subject', 'open') && s.open < s.need,
  ],
  ['<needs>, but no cell is left.', '<needs>，却已经没有格子可放', (s) => s.open === 0 && s.need > 0],
  [
    '<needs>, but <groups> alone would hold at least <least>.',
    '<needs>，<groups>里却至少有 <least> 颗',
    (s, r) => takesSupply(s) && r.knowsLeast && s.least > s.need,
  ],
  [
    '<needs>, but <groups> can hold at most <most>, and there is no room elsewhere.',
    '<needs>，<groups>里最多只有 <most> 颗，又没有别处可放',
    (s) => s.elsewhere === 0 && fallsShort(s),
  ],
  [
    '<needs>, but <groups> can hold at most <most>, and there is room for only <elsewhere> elsewhere.',
    '<needs>，<groups>里最多只有 <most> 颗，别处又最多放得下 <elsewhere> 颗',
    fallsShort,
  ],
].map(([english, chinese, holds]) => [
  `${english} That is impossible.`,
  `${chinese}，矛盾。`,
  (s, r) => holds(s, r) && r.contradict(),
]);

const isOneMine = (s) => s.mines === 1 && s.safe === 0;
const isOneSafe = (s) => s.safe === 1 && s.mines === 0;

const SUPPOSITIONS = [
  ['Suppose <place> were a mine.', '假设<place>是雷。', (s, r) => isOneMine(s) && r.suppose(s) === 1],
  ['Suppose <place> were safe.', '假设<place>不是雷。', (s, r) => isOneSafe(s) && r.suppose(s) === 1],
  [
    'Now there are two cases for <place>. First, say it is a mine.',
    '<place>要分两种情况。先看它是雷的情况。',
    (s, r) => isOneMine(s) && r.suppose(s) > 1,
  ],
  [
    'Now there are two cases for <place>. First, say it is safe.',
    '<place>要分两种情况。先看它不是雷的情况。',
    (s, r) => isOneSafe(s) && r.suppose(s) > 1,
  ],
  [
    'That leaves the other case: <place> is a mine.',
    '那就只剩另一种情况：<place>是雷。',
    (s, r) => isOneMine(s) && r.refute([], s.lists.mines) && r.depth > 0,
  ],
  [
    'That leaves the other case: <place> is safe.',
    '那就只剩另一种情况：<place>不是雷。',
    (s, r) => isOneSafe(s) && r.refute(s.lists.safe, []) && r.depth > 0,
  ],
  [
    'So <place> cannot be safe. It is a mine.',
    '所以假设不成立，<place>一定是雷。',
    (s, r) => isOneMine(s) && r.refute([], s.lists.mines) && r.depth === 0,
  ],
  [
    'So <place> cannot be a mine. It is safe.',
    '所以假设不成立，<place>是安全的。',
    (s, r) => isOneSafe(s) && r.refute(s.lists.safe, []) && r.depth === 0,
  ],
];

const areTooManyFlags = (s, r) => s.are('subject knownMines', 'flags') && s.flags > s.number && r.clash(s);

const FLAGS = [
  [
    'So (wrong:the flag here is|the flags here are) wrong.',
    '所以这里的旗插错了。',
    (s, r) => s.lieIn('wrong', 'flags') && s.lists.wrong.every((cell) => r.facts.get(cell) === false),
  ],
  [
    '<who> touches <flags> (flags:flag|flags), so (flags:that flag cannot|these flags cannot all) be right.',
    '<who> 周围插了 <flags> 面旗，所以这些旗不可能全对。',
    (s, r) => s.isNumber && areTooManyFlags(s, r),
  ],
  [
    'There are <flags> flags for only <number> (number:mine|mines), so these flags cannot all be right.',
    '插了 <flags> 面旗，全盘却只有 <number> 颗雷，所以这些旗不可能全对。',
    (s, r) => s.isTotal && areTooManyFlags(s, r),
  ],
  [
    'Suppose (mines:this flag were|these flags were all) right.',
    '假设这 <mines> 面旗都插对了。',
    (s, r) => s.lieIn('mines', 'flags') && s.safe === 0 && r.suppose(s) === 1,
  ],
  [
    'So (subject:this flag cannot|these flags cannot all) be right.',
    '所以这 <subject> 面旗不可能全对。',
    (s, r) => r.refute(s.lists.subject, []) && r.depth === 0 && r.clash(s),
  ],
];

export const CLAIMS = [...ONE_CLUE, ...PARTS, ...WHOLES, ...CONTRADICTIONS, ...SUPPOSITIONS, ...FLAGS];
