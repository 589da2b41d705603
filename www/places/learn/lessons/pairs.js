/** What two numbers prove between them. */

const ONE_ONE = '.*..* *..*. 11111 00000';
const ONE_TWO = '*...*. .*.**. 112221 000000';
const ONE_TWO_ONE = '*..*. .*.*. 11211 00000';
const ONE_TWO_TWO_ONE = '.*...*.. *..**..* 11122111 00000000';
const BEHIND_A_FLAG = '..*.* .*.*. 12321 01F10 01110';
const ONE_FOUR = '.*.*. .14*. ...**';

/** @type {import('../course.js').Lesson[]} */
export const PAIRS = [
  {
    id: '1-1',
    drill: '1-1',
    steps: [
      { board: ONE_ONE, say: 'lesson.1-1.stuck' },
      { board: ONE_ONE, say: 'lesson.1-1.edge', marks: { clue: 'a3', subject: 'a2 b2' }, claims: { exactly: 1 } },
      {
        board: ONE_ONE,
        say: 'lesson.1-1.next',
        marks: { clue: 'b3', subject: 'a2 b2', safe: 'c2' },
        claims: { exactly: 1 },
      },
      {
        board: '01*. 01.. 01.* 01*. 01..',
        say: 'lesson.guided',
        goal: 'open',
        marks: { clue: 'b1 b2' },
        claims: { pattern: '1-1' },
      },
      {
        board: '*...... .*.**.. ..*.... .**.*.* ......* .*.*111 ....100',
        say: 'lesson.find',
        goal: 'open',
        claims: { pattern: '1-1' },
      },
      {
        board: '001**.. 001.... 122.... .**.... ....... ...**.. .*.....',
        say: 'lesson.find-again',
        goal: 'open',
        claims: { pattern: '1-1' },
      },
      {
        board: '00001*. 22101.. FF211.. *..*... *.*.... .....**',
        say: 'lesson.find-last',
        goal: 'open',
        claims: { pattern: '1-1' },
      },
    ],
  },
  {
    id: '1-2',
    drill: '1-2',
    steps: [
      { board: ONE_TWO, say: 'lesson.1-2.shared', marks: { clue: 'b3 c3', subject: 'b2 c2' }, claims: { atMost: 1 } },
      {
        board: ONE_TWO,
        say: 'lesson.1-2.mine',
        marks: { clue: 'c3', subject: 'b2 c2', mine: 'd2' },
        claims: { atMost: 1 },
      },
      {
        board: ONE_TWO,
        say: 'lesson.1-2.safe',
        marks: { clue: 'b3', subject: 'b2 c2', 'known-mine': 'd2', safe: 'a2' },
        claims: { exactly: 1 },
      },
      { board: '01.* 01*. 02.. 02*. 02** 01..', say: 'lesson.guided', goal: 'open', marks: { clue: 'b2 b3' } },
      {
        board: '**.*..* F32112F 1100011 0000000 1100000 F100000',
        say: 'lesson.find',
        goal: 'open',
        claims: { pattern: '1-2' },
      },
      {
        board: '..*.** .212.. *101.. .202*. *213*. ..*..* .....*',
        say: 'lesson.find-again',
        goal: 'open',
        claims: { pattern: '1-2' },
      },
      {
        board: '02F...* 02FF2** 01222.. 11101.. 1F102*. 11113** 0001F..',
        say: 'lesson.find-last',
        goal: 'open',
        claims: { pattern: '1-2' },
      },
    ],
  },
  {
    id: '1-2-1',
    drill: '1-2-1',
    steps: [
      { board: ONE_TWO_ONE, say: 'lesson.1-2-1.left', marks: { clue: 'b3 c3', mine: 'd2' } },
      { board: ONE_TWO_ONE, say: 'lesson.1-2-1.right', marks: { clue: 'c3 d3', 'known-mine': 'd2', mine: 'b2' } },
      {
        board: ONE_TWO_ONE,
        say: 'lesson.1-2-1.safe',
        marks: { clue: 'b3 c3 d3', 'known-mine': 'b2 d2', safe: 'a2 c2 e2' },
      },
      { board: '..10 .*10 *.20 .*10 ..10', say: 'lesson.guided', goal: 'open', marks: { clue: 'c2 c3 c4' } },
      {
        board: '....... .*..... ..*.**. ....*.* ...2121 ..*1000',
        say: 'lesson.find',
        goal: 'open',
        claims: { pattern: '1-2-1' },
      },
      {
        board: '.*..*.. .*..... .*..... ..*.*.* *.*.... 1212*.. 0001...',
        say: 'lesson.find-again',
        goal: 'open',
        claims: { pattern: '1-2-1' },
      },
      {
        board: '..*.*.. ...223. ...11FF ***1122 *..2000 ..*1000',
        say: 'lesson.find-last',
        goal: 'open',
        claims: { pattern: '1-2-1' },
      },
    ],
  },
  {
    id: '1-2-2-1',
    drill: '1-2-2-1',
    steps: [
      { board: ONE_TWO_TWO_ONE, say: 'lesson.1-2-2-1.twice', marks: { clue: 'c3 d3 e3 f3', mine: 'd2 e2' } },
      {
        board: ONE_TWO_TWO_ONE,
        say: 'lesson.1-2-2-1.safe',
        marks: { clue: 'c3 d3 e3 f3', 'known-mine': 'd2 e2', safe: 'b2 c2 f2 g2' },
      },
      {
        board: '00001. 12212* .**..* **.... ...... .*...* *.....',
        say: 'lesson.guided',
        goal: 'open',
        marks: { clue: 'a2 b2 c2 d2' },
        claims: { pattern: '1-2-2-1' },
      },
      {
        board: '..*.**. ..*.**. .*..221 ....100 .*.*200 ...*200 ....100',
        say: 'lesson.find',
        goal: 'open',
        claims: { pattern: '1-2-2-1' },
      },
      {
        board: '*..*... ..*..*. F311... F301.*. F202*.. 1102**. 0001...',
        say: 'lesson.find-last',
        goal: 'open',
        claims: { pattern: '1-2-2-1' },
      },
    ],
  },
  {
    id: 'behind-flags',
    drill: '1-2-1',
    level: 'intermediate',
    steps: [
      { board: BEHIND_A_FLAG, say: 'lesson.behind-flags.less', marks: { clue: 'b3 c3 d3', 'known-mine': 'c4' } },
      {
        board: BEHIND_A_FLAG,
        say: 'lesson.behind-flags.disguise',
        marks: { clue: 'b3 c3 d3', 'known-mine': 'c4', mine: 'b2 d2', safe: 'a2 c2 e2' },
        claims: { needs: [1, 2, 1] },
      },
      {
        board: '...... ...... .....* *..*.. .....* ...F31 **.F20',
        say: 'lesson.behind-flags.guided',
        goal: 'open',
        marks: { clue: 'e6 f6' },
        claims: { pattern: '1-1', needs: [1, 1] },
      },
      {
        board: '..*.... ....... .*...FF .*..*32 .....20 ....*10',
        say: 'lesson.behind-flags.find',
        goal: 'open',
        claims: { pattern: '1-2-1' },
      },
      {
        board: '..**.. ...*.. ...2.* ..*111 ...310 ..*F10 ...210',
        say: 'lesson.find-again',
        goal: 'open',
        claims: { pattern: '1-2' },
      },
      {
        board: '*...... ...*.*. *...**. .*33331 2FF2F10 1223220 0001F10',
        say: 'lesson.find-last',
        goal: 'open',
        claims: { pattern: '1-2-2-1' },
      },
    ],
  },
  {
    id: 'pair',
    drill: 'pair',
    steps: [
      {
        board: ONE_FOUR,
        say: 'lesson.pair.shared',
        marks: { clue: 'b2 c2', subject: 'b1 c1 b3 c3' },
        claims: { atMost: 1 },
      },
      {
        board: ONE_FOUR,
        say: 'lesson.pair.mines',
        marks: { clue: 'c2', subject: 'b1 c1 b3 c3', mine: 'd1 d2 d3' },
        claims: { atMost: 1 },
      },
      {
        board: ONE_FOUR,
        say: 'lesson.pair.safe',
        marks: { clue: 'b2', subject: 'b1 c1 b3 c3', 'known-mine': 'd1 d2 d3', safe: 'a1 a2 a3' },
        claims: { exactly: 1 },
      },
      {
        board: '001... 112*.. .*31.. .*...* .*.... *...*.',
        say: 'lesson.pair.guided',
        goal: 'open',
        marks: { clue: 'c3 d3' },
        claims: { pattern: 'pair' },
      },
      {
        board: '...*100 ....200 ...*211 *...3*. .*.2*3. .**..*.',
        say: 'lesson.find',
        goal: 'open',
        claims: { pattern: 'pair' },
      },
      {
        board: '...... *...*. .*.*.. F233.. 122**. 01F.*.',
        say: 'lesson.find-last',
        goal: 'open',
        claims: { pattern: 'pair' },
      },
    ],
  },
];
