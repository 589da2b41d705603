/** The steps of a build: one line for each, and what its programs printed only if it fails. */
import { fail } from './project.js';

/**
 * @template Result
 * @param {string} label
 * @param {() => Promise<Result>} work
 * @param {string} [advice] for when it fails
 */
export async function step(label, work, advice = '') {
  const began = Date.now();
  process.stderr.write(`▸ ${label}…`);
  const result = await work().catch((error) => fail(`${error.message}\n${advice}`.trim()));
  process.stderr.write(` ${Math.round((Date.now() - began) / 1000)} s\n`);
  return result;
}
