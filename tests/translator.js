/** The page's words in Node, compiled as the build compiles them. */
import { compileMessages, wordsOf } from '../scripts/lib/words.js';

const RUNTIME = '@messageformat/runtime';

/** A language's `t`. */
export async function translator(tag, messages = wordsOf(tag)) {
  // A data URL cannot import a package by its name.
  const source = compileMessages(tag, messages).replace(RUNTIME, import.meta.resolve(RUNTIME));
  const { default: compiled } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  return (key, values) => compiled[key](values);
}
