import type { Explanation } from '../pkg/minesweeper.js';

/**
 * A text for each sentence of the proof that `hint`, `explain` or `checkChord` returned. A guess has none.
 * @param language a BCP 47 tag, by default `en`
 */
export function describe(advice: Pick<Explanation, 'width' | 'sentences'>, language?: string): Promise<string[]>;

/** The tags of the languages that `describe` speaks. */
export function languages(): string[];
