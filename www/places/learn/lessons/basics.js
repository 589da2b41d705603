/** The rules: numbers, flags and chords. */

const LONE_ONE = '*.. .1. ...';
const CORNER = '00000 01110 01*21 01..*';
const FLAGGED = '....* *F1.. 2211* 0001.';

/** @type {import('../course.js').Lesson[]} */
export const BASICS = [
  {
    id: 'single',
    drill: 'single',
    steps: [
      { board: LONE_ONE, say: 'lesson.single.goal' },
      {
        board: LONE_ONE,
        say: 'lesson.single.number',
        marks: { clue: 'b2', subject: 'a1 b1 c1 a2 c2 a3 b3 c3' },
        claims: { exactly: 1 },
      },
      { board: CORNER, say: 'lesson.single.blank' },
      { board: CORNER, say: 'lesson.single.mine', marks: { clue: 'b2', 'known-mine': 'c3' } },
      { board: CORNER, say: 'lesson.single.safe', marks: { clue: 'b4', 'known-mine': 'c3', safe: 'c4' } },
      {
        board: CORNER,
        say: 'lesson.single.open-it',
        how: 'open',
        goal: 'open',
        marks: { clue: 'b4', 'known-mine': 'c3', safe: 'c4' },
      },
      { board: '.*.10 12*10 01110 00000', say: 'lesson.single.find', goal: 'open', claims: { pattern: 'single' } },
      {
        board: '00000 12210 .**10 *..10',
        say: 'lesson.single.two',
        goal: 'open',
        marks: { clue: 'b2 c2' },
        claims: { pattern: 'single' },
      },
      { board: '0001. 0012* 001*. 002.. 001*.', say: 'lesson.single.clear', goal: 'clear' },
    ],
  },
  {
    id: 'flags',
    drill: 'single',
    level: 'beginner',
    steps: [
      { board: '0000 0111 01*. 01..', say: 'lesson.flags.plant', how: 'flag', goal: 'flag', marks: { clue: 'b2' } },
      { board: FLAGGED, say: 'lesson.flags.met', marks: { clue: 'c2', 'known-mine': 'b2', safe: 'b1 c1 d1 d2' } },
      { board: FLAGGED, say: 'lesson.flags.chord', how: 'chord', goal: 'chord', marks: { clue: 'c2' } },
      {
        board: '0002* 0002* 0012. 111*. *....',
        say: 'lesson.flags.all',
        how: 'flag',
        goal: 'flag',
        claims: { minesLeft: 4 },
      },
      { board: '001*.. 012... 01*..* 0111.. 0001.* 0001**', say: 'lesson.flags.clear', goal: 'clear' },
    ],
  },
];
