/** The page's words in Node, compiled as the build compiles them. */
import { compilePart, wordsOf } from '../scripts/lib/words.js';

/** A language's `t`. */
export async function translator(tag, messages = wordsOf(tag), english = {}) {
  const source = compilePart(tag, messages, english);
  const { default: compiled } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  return (key, values) => compiled[key](values);
}
