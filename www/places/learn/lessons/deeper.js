/** What it takes when no pair of numbers is enough. */

const CORNER = '01*.. 12... .*.*. ...*. *....';
const WALL = '.*...*.. *..**..* 11122111 00000000';
const ENDGAME = '002F.. 003F.* 013F4. 01F4F. 0114F. 0002F.';
const ISLANDS = '*.....* .1.*.3* ....*.. .*..*.*';

/** @type {import('../course.js').Lesson[]} */
export const DEEPER = [
  {
    id: 'chain',
    drill: 'chain',
    steps: [
      { board: CORNER, say: 'lesson.chain.first', marks: { clue: 'b1', subject: 'c1 c2' }, claims: { exactly: 1 } },
      { board: CORNER, say: 'lesson.chain.second', marks: { clue: 'a2', subject: 'a3 b3' }, claims: { exactly: 1 } },
      {
        board: CORNER,
        say: 'lesson.chain.both',
        marks: { clue: 'b2', subject: 'c1 c2 a3 b3', safe: 'c3' },
        claims: { exactly: 2 },
      },
      {
        board: '......* ......* ...*... *..*.*. .*..... 12*.... 01...*.',
        say: 'lesson.guided',
        goal: 'open',
        marks: { clue: 'a6 b6 b7' },
        claims: { pattern: 'chain' },
      },
      {
        board: '*...... ..**... ....2.* *..*221 .*22F10 ..11110',
        say: 'lesson.find',
        goal: 'open',
        claims: { pattern: 'chain' },
      },
      {
        board: '01111.. 13F32*. F4F.*.. *.....* ..*.... **...** .......',
        say: 'lesson.find-last',
        goal: 'open',
        claims: { pattern: 'chain' },
      },
    ],
  },
  {
    id: 'contradiction',
    drill: 'contradiction',
    steps: [
      { board: WALL, say: 'lesson.contradiction.suppose', marks: { supposed: 'c2' } },
      {
        board: WALL,
        say: 'lesson.contradiction.safe',
        marks: { clue: 'c3', 'supposed-before': 'c2', 'supposed-safe': 'b2 d2' },
      },
      {
        board: WALL,
        say: 'lesson.contradiction.mines',
        marks: { clue: 'e3', 'supposed-before': 'c2', 'supposed-safe-before': 'b2 d2', supposed: 'e2 f2' },
      },
      {
        board: WALL,
        say: 'lesson.contradiction.broken',
        marks: { 'supposed-before': 'c2 e2 f2', 'supposed-safe-before': 'b2 d2', broken: 'f3' },
      },
      { board: WALL, say: 'lesson.contradiction.so', marks: { safe: 'c2' } },
      {
        board: '01.* 01*. 02.. 02*. 02** 01..',
        say: 'lesson.contradiction.guided',
        goal: 'open',
        marks: { supposed: 'c1' },
      },
      {
        board: '..*.*.. ...*.** .1*.*.. 1.3*.F. .*213.. ..101**',
        say: 'lesson.contradiction.which',
        goal: 'open',
        marks: { subject: 'a2 a3' },
        claims: { pattern: 'contradiction' },
      },
      {
        board: '.1.*10 1*2.32 ...3FF ***.*. .....* *..*.* ....*.',
        say: 'lesson.contradiction.which',
        goal: 'open',
        marks: { subject: 'a1 b3 c3' },
        claims: { pattern: 'contradiction' },
      },
      { board: WALL, say: 'lesson.contradiction.cases' },
    ],
  },
  {
    id: 'mine-count',
    drill: 'mine-count',
    steps: [
      { board: ENDGAME, say: 'lesson.mine-count.counter', claims: { minesLeft: 1 } },
      {
        board: ENDGAME,
        say: 'lesson.mine-count.among',
        marks: { clue: 'e3', subject: 'e2 f2 f3 f4' },
        claims: { exactly: 1, needs: [1] },
      },
      {
        board: ENDGAME,
        say: 'lesson.mine-count.rest',
        marks: { subject: 'e2 f2 f3 f4', safe: 'e1 f1 f5 f6' },
        claims: { exactly: 1 },
      },
      {
        board: '..F20 ..F30 ..F20',
        say: 'lesson.mine-count.guided',
        goal: 'open',
        claims: { pattern: 'mine-count', minesLeft: 0 },
      },
      {
        board: '.F2000 .F4110 .F4F10 .4F310 *.F300 ..F200',
        say: 'lesson.find',
        goal: 'open',
        claims: { pattern: 'mine-count' },
      },
      {
        board: '....*.. ..*.3FF F3F3F32 1323110 01F1111 12322F1 1F2F211',
        say: 'lesson.mine-count.add-up',
        goal: 'open',
        claims: { pattern: 'mine-count' },
      },
      {
        board: '01.... 13*..* 1FF3F3 23333F 1F11F2 123321 01FF10',
        say: 'lesson.find-last',
        goal: 'open',
        claims: { pattern: 'mine-count' },
      },
    ],
  },
  {
    id: 'guessing',
    level: 'expert',
    steps: [
      {
        board: ISLANDS,
        say: 'lesson.guessing.low',
        marks: { clue: 'b2', subject: 'a1 b1 c1 a2 c2 a3 b3 c3' },
        claims: { exactly: 1, risk: 1 / 8 },
      },
      {
        board: ISLANDS,
        say: 'lesson.guessing.high',
        marks: { clue: 'f2', subject: 'e1 f1 g1 e2 g2 e3 f3 g3' },
        claims: { exactly: 3, risk: 3 / 8 },
      },
      {
        board: ISLANDS,
        say: 'lesson.guessing.rest',
        marks: { clue: 'b2 f2', subject: 'd1 d2 d3 a4 b4 c4 d4 e4 f4 g4' },
        claims: { exactly: 4, risk: 4 / 10, minesLeft: 8 },
      },
      { board: '.*....* *2...1. ...*... *.*..*.', say: 'lesson.guessing.pick', goal: 'guess' },
      { board: '*.*.... *4..*2. .*..*.. ....... ...*..*', say: 'lesson.guessing.count', goal: 'guess' },
      { board: '...*.. .13*.. *..*.. ...... .*...*', say: 'lesson.guessing.pair', goal: 'guess' },
      {
        board: '*100 .310 FF10 2210',
        say: 'lesson.guessing.even',
        marks: { subject: 'a1 a2' },
        claims: { exactly: 1, risk: 1 / 2 },
      },
    ],
  },
];
