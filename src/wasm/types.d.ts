// The types that the bindings name. mod.rs copies this file into the generated declarations, so it can import nothing.

// Errors

/** What every function here throws. `code` never changes between releases; `details` holds the message's numbers. */
export interface EngineError extends Error {
  code: string;
  details: Record<string, number>;
}

// Options

/** The first click: may be a mine | is safe | shows 0 | shows 0, and logic clears the board. */
export type Deal = 'random' | 'safe' | 'opening' | 'no-guess';
/** The hardest reasoning needed: single numbers | pairs of numbers | longer chains or the mine count. */
export type Grade = 'easy' | 'medium' | 'hard';
/** Guesses are left to luck | a forced one is safe | a forced one is safe, and a needless one loses. */
export type Fairness = 'off' | 'forgiving' | 'strict';
export type Options = {
  width: number;
  height: number;
  mines: number;
  deal?: Deal;
  seed?: string;
  grade?: Grade;
  winByFlags?: boolean;
  questionMarks?: boolean;
  fairness?: Fairness;
};
export type Certificate = { method: 'uniform' | 'repair'; grade: Grade };
export type Dealt = { mineCells: Uint32Array; certificate: Certificate | null };
/** Whether dropping the grade gets a board, and another number of mines that does. */
export type Alternatives = { anyGrade: boolean; mines: number | null };

// Games

export type Status = 'ready' | 'playing' | 'won' | 'lost';
export type Action = 'reveal' | 'flag' | 'unflag' | 'chord' | 'switch-question-marks';
/** `cell` is `y * width + x`, or null off the board. */
export type Click = { action: Action; cell: number | null };
export type Reason =
  | 'already-open'
  | 'flagged'
  | 'flags-mismatch'
  | 'not-open'
  | 'nothing-to-open'
  | 'not-flagged'
  | 'off-board'
  | 'game-over'
  | 'unproven';
/** A forced guess, made safe | a needless one, made fatal | too complex to count, and left to luck. */
export type Ruling = 'spared' | 'punished' | 'unjudged';
/** `mineCells` are the mines drawn again, where they disagreed with the ruling. 'unproven' is a puzzle's slip. */
export type Decision = { ruling: Ruling | 'unproven' | null; mineCells: Uint32Array | null };
/** What makes moves for the player: the method of `Game` with that name. */
export type Aid = 'flagAround' | 'autopilot';
/** What a move did. `reason` says why, when `kind` is 'nothing'. */
export type Outcome = {
  kind: 'opened' | 'exploded' | 'flagged' | 'questioned' | 'unflagged' | 'switched' | 'nothing';
  reason: Reason | null;
  opened: number;
  status: Status;
  ruling: Ruling | null;
};
/** Tiles: 0-8 opened, 9 covered, 10 flag, 11 question mark; after a loss also 12 mine, 13 exploded, 14 wrong flag. */
export type State = {
  width: number;
  height: number;
  minesLeft: number;
  status: Status;
  tiles: Uint8Array;
  moves: number;
  opened: number;
  questionMarks: boolean;
  firstCell: number | null;
  /** Where the latest move on the board was made. */
  lastCell: number | null;
  certificate: Certificate | null;
  /** Null unless the game is a puzzle. */
  puzzle: { tier: Tier | null; slips: number } | null;
};
/** `rightFlags` is null until the game is over, and `bbbvPerSecond` while no time has passed. `spared` counts guesses. */
export type Summary = {
  timeMs: number;
  bbbv: number;
  solvedBbbv: number;
  openings: number;
  islands: number;
  left: number;
  right: number;
  double: number;
  flags: number;
  rightFlags: number | null;
  bbbvPerSecond: number | null;
  efficiency: number | null;
  spared: number;
  slips: number;
  noFlags: boolean;
};
/** The numbers beside pencil marks that then have exactly their mines, and those that then cannot. */
export type PencilCheck = { met: Uint32Array; broken: Uint32Array };

// Puzzles

export type Tier = 1 | 2 | 3 | 4 | 5;
export type PuzzleOptions = { tier: Tier; seed?: string };
/** `opened` are the cells that are open from the start. Both lists are in ascending order. */
export type Puzzle = { width: number; height: number; mineCells: Uint32Array; opened: Uint32Array; tier?: Tier };
export type PuzzleLike = Omit<Puzzle, 'mineCells' | 'opened'> & Record<'mineCells' | 'opened', ArrayLike<number>>;

// Positions

/** `mines` is the total, and `minesLeft` that less the flags. Tiles are 0-8 opened, 9 covered and 10 flag. */
export type PositionState = { width: number; height: number; mines: number; minesLeft: number; tiles: Uint8Array };

// The mouse

/** Move; left, right and middle down (`c`) and up (`r`); left down with Shift; left and right both down. */
export type MouseEventName = 'mv' | 'lc' | 'lr' | 'rc' | 'rr' | 'mc' | 'mr' | 'sc' | 'cc';

// The solver

/**
 * Certainly safe | no cell is less risky | riskier, but more likely to lead on | a 50/50 that no later move can
 * help with | wins most often, by exact search.
 */
export type MoveReason = 'safe' | 'safest' | 'progress' | 'fifty-fifty' | 'endgame';
/** `winChance` is the chance of winning with perfect play, where the search was exact. */
export type BestMove = { cell: number; risk: number; safestRisk: number; reason: MoveReason; winChance: number | null };

// Hints

/** A kind of reasoning, from the easiest to the hardest. */
export type Pattern =
  'single' | '1-1' | '1-2' | '1-2-1' | '1-2-2-1' | 'pair' | 'chain' | 'contradiction' | 'cases' | 'mine-count';
/** So many mines among these covered cells, says the number in `clue`, or the mine total if that is null. */
export type ProofConstraint = { clue: number | null; mines: number; cells: Uint32Array };
/**
 * The `parts` put at least, or at most, so many mines among the cells of `whole`. Earlier steps found `knownMines`
 * and `knownSafe`; `rightFlags` are certain mines that the step holds with or without.
 */
export type ProofComparison = {
  whole: ProofConstraint;
  parts: ProofConstraint[];
  bound: 'at-least' | 'at-most';
  knownMines: Uint32Array;
  knownSafe: Uint32Array;
  rightFlags: Uint32Array;
};
/** The name that 1.0 gave it. */
export type ProofGroup = ProofConstraint;
/** The name that 1.0 gave it. */
export type ProofTally = ProofComparison;
/** `depth` counts the suppositions open after the step. A `folded` step only serves to prove flags right. */
export type ProofStep = {
  kind: 'deduce' | 'suppose' | 'contradict' | 'conclude';
  depth: number;
  folded: boolean;
  mines: Uint32Array;
  safe: Uint32Array;
  tally: ProofComparison | null;
};
/** Words to look up by `key`, and the values to fill them with. */
export type ProofPhrase = { key: string; values: { [name: string]: number | ProofPhrase } };
/** A sentence, and the cells that it speaks of. */
export type ProofSentence = ProofPhrase & {
  /** How many suppositions are open. */
  depth: number;
  /** The numbers that it uses. */
  clues: Uint32Array;
  /** Covered cells that it points at without deciding them. */
  cells: Uint32Array;
  /** The other undecided cells of its number, where it counts them. */
  elsewhere: Uint32Array;
  /** What it finds, or supposes. That is certain only at depth 0. */
  mines: Uint32Array;
  safe: Uint32Array;
  /** The certain cells that it leans on: right flags, and what earlier sentences found. */
  knownMines: Uint32Array;
  knownSafe: Uint32Array;
  /** What is supposed, and the cells that it leans on which follow from that. */
  supposedMines: Uint32Array;
  supposedSafe: Uint32Array;
};
/** Each is on a certainly safe cell | any one may be right, but not all | all may be right, but nothing proves it. */
export type FlagFault = 'wrong' | 'clash' | 'unproven';
/** `chance` is that of all `flags` being right. Of wrong ones, `sentences` and `pattern` are about the first. */
export type FlagCheck = {
  fault: FlagFault;
  flags: Uint32Array;
  chance: number;
  pattern: Pattern | null;
  sentences: ProofSentence[];
};
/**
 * `clues` holds every opened cell whose number the proof uses. `hint` sets `guess` when it advises a guess, and
 * `flagCheck` when the flags cannot all be right.
 */
export type Hint = {
  kind: 'safe' | 'guess';
  cell: number;
  risk: number;
  clues: Uint32Array;
  usesMineCount: boolean;
  safeCells: Uint32Array;
  pattern: Pattern | null;
  steps: ProofStep[];
  sentences: ProofSentence[];
  wrongFlags: Uint32Array;
  flagCheck: FlagCheck | null;
  guess: BestMove | null;
};
export type Explanation = Omit<Hint, 'kind'> & { kind: 'safe' | 'mine' | 'guess' };

// Reviews

/** 'mark' is any change of a flag or question mark that is no mistake. */
export type Verdict = 'first' | 'proven' | 'forced-guess' | 'needless-guess' | 'mistake' | 'mark' | 'unjudged';
/** The chance of: hitting a mine | winning with perfect play | surviving, and then having a safe cell. */
export type Measure = 'risk' | 'wins' | 'progress';
/** One chance, for the guess that was made and for the best, where they differ by two points or more. */
export type Edge = { measure: Measure; own: number; best: number };
/**
 * `game.rewound(index)` is the board before the move. `subject` is the cell to `explain`: `cell`; for a chord, the
 * riskiest or hardest cell that it opened, or a provably wrong flag. `isBestGuess` is set for a forced guess, and is
 * false only with an `edge`. With a `ruling`, `risk` is what it would have been without fair rules. `isAutomatic` moves
 * were made by an aid.
 */
export type ReviewedMove = {
  index: number;
  ms: number;
  thinkMs: number;
  action: Action;
  cell: number;
  verdict: Verdict;
  subject: number;
  risk: number | null;
  isBestGuess: boolean | null;
  pattern: Pattern | null;
  better: number | null;
  betterRisk: number | null;
  edge: Edge | null;
  opened: number;
  exploded: boolean;
  /** 'unproven' for a puzzle's slip, which opened nothing. */
  ruling: Ruling | 'unproven' | null;
  isAutomatic: boolean;
};
/** `patterns` come slowest first. `longestThinks` are places in the review's `moves`, longest first. */
export type ReviewSummary = {
  accuracy: number | null;
  luck: number;
  counts: Record<Verdict, number>;
  patterns: { pattern: Pattern; count: number; meanMs: number }[];
  longestThinks: Uint32Array;
};
export type Review = { moves: ReviewedMove[]; summary: ReviewSummary };
export type LossKind =
  | 'first-click'
  | 'wrong-flag-chord'
  | 'safe-existed'
  | 'best-guess'
  | 'safer-existed'
  | 'stronger-existed'
  | 'unjudged';
/** `wrongFlags` are those that a fatal chord counted on. `wasForced`: fair rules would have spared this guess. */
export type LossVerdict = {
  kind: LossKind;
  index: number;
  cell: number;
  risk: number | null;
  better: number | null;
  betterRisk: number | null;
  edge: Edge | null;
  wrongFlags: Uint32Array;
  ruling: Ruling | null;
  wasForced: boolean;
};

// Training

export type DrillOptions = { pattern: Pattern; seed?: string };
/** Any of `safeCells` is a right answer. `save` is the position as an exercise: a puzzle game, for `Game.load`. */
export type Drill = { position: string; safeCells: Uint32Array; save: string };
/** `mineCells` are a layout that fits the position, and in which the move is wrong at `cell`. */
export type Objection = { cell: number; risk: number; mineCells: Uint32Array };
export type Lapse = 'needless-guess' | 'mistake' | 'stall';
/** `at` is a place in the review's `moves`. `save` is the position before that move, as an exercise. */
export type Moment = {
  at: number;
  lapse: Lapse;
  played: number;
  thinkMs: number;
  answer: number;
  pattern: Pattern;
  save: string;
};
/** `logMs` sums the natural logarithms of the times before the moves that were `seen`; `logMsSquared`, their squares. */
export type PatternTally = { pattern: Pattern; seen: number; missed: number; logMs: number; logMsSquared: number };
export type Study = { moments: Moment[]; tallies: PatternTally[] };
/** A figure is null while there are too few cases, and an earlier one unless it has changed by more than chance. */
export type Skill = {
  pattern: Pattern;
  chances: number;
  reliability: number | null;
  typicalMs: number | null;
  earlierReliability: number | null;
  earlierMs: number | null;
};
export type Advice = 'too-few-games' | 'no-weakness' | 'missed' | 'slow';
/** `pattern` is the one that is `missed` or `slow`. */
export type Skills = { games: number; patterns: Skill[]; advice: Advice; pattern: Pattern | null };

// Speed

/** A figure that would divide by zero is null, and so is `stnb` off the three ranked levels. */
export type SpeedFigures = {
  zini: number;
  effectiveClicks: number;
  noFlags: boolean;
  correctness: number | null;
  throughput: number | null;
  estimatedTimeMs: number | null;
  stnb: number | null;
};
export type WasteKind = 'wasted-click' | 'needless-flag' | 'missed-chord';
/** `game.rewound(index)` is the board before it. `cell` is the click's, or the number to chord. */
export type Waste = { index: number; kind: WasteKind; cell: number | null; clicks: number };
export type BbbvRange = { min: number; max: number };

// Files

export type FileFormat = 'avf' | 'evf' | 'evfs' | 'rmv' | 'mvf' | 'rawvf' | 'mbf' | 'link' | 'tatham' | 'mine';
/** What a file holds, with null where it holds no such thing. */
export type FileContent = {
  kind: 'replay' | 'board' | 'position';
  format: FileFormat;
  /** More than 1 only in an `.evfs` bundle. */
  games: number;
  width: number;
  height: number;
  mines: number;
  /** In ascending order. */
  mineCells: Uint32Array | null;
  bbbv: number | null;
  openings: number | null;
  islands: number | null;
  won: boolean | null;
  timeMs: number | null;
  left: number | null;
  right: number | null;
  double: number | null;
  player: string | null;
  /** In milliseconds since 1970; null where a replay does not say it, or not in which time zone. */
  startedAt: number | null;
  /** Whether a replay says that its player had help. */
  assisted: boolean | null;
  /** Whether a replay says that its player had seen the board before (UPK). */
  knownBoard: boolean | null;
  /** For `Game.load`: the whole game of a replay, or an unplayed game on a board. */
  save: string | null;
  /** The cell to open first, where the board names one. */
  startCell: number | null;
  /** A position, as `.mine` text. */
  position: string | null;
  /** The same position, for `new Position`. */
  tiles: Uint8Array | null;
  /** The pointer, as triples of ms from the first reveal, and x and y in cells. */
  path: Float32Array | null;
};
export type ExportFormat = 'evf' | 'rawvf' | 'mbf' | 'mine';
/** `startedAt` is in milliseconds since 1970. */
export type ExportDetails = {
  player?: string | null;
  startedAt?: number | null;
  assisted?: boolean | null;
  knownBoard?: boolean | null;
  /** The pointer, as `FileContent` has it. */
  path?: Float32Array | null;
};
