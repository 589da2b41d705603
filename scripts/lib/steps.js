/** The steps of a build: one line for each, with its progress, and all that it printed only if it fails. */
import { fail, start } from './shell.js';

/**
 * @typedef {object} Step
 * @property {(program: string, args: string[], env?: Record<string, string>) => Promise<void>} run throws if that fails
 * @property {(progress: string) => void} tell
 */

/**
 * @template Result
 * @param {string} label
 * @param {(step: Step) => Promise<Result>} work
 * @param {string} [advice] for when it fails
 */
export async function step(label, work, advice = '') {
  const [began, { stderr }] = [Date.now(), process];
  let [log, progress] = ['', ''];
  const state = () => [progress, `${Math.round((Date.now() - began) / 1000)} s`].filter(Boolean).join(', ');
  const show = () => stderr.write(stderr.isTTY ? `\r\x1b[K▸ ${label}… ${state()}` : ` ${state()}`);
  stderr.write(`▸ ${label}…`);
  const timer = stderr.isTTY ? setInterval(show, 250) : undefined;

  /** @param {Buffer} printed */
  function hear(printed) {
    log += printed;
    const crates = log.match(/Compiling\S* [\w-]+ v/g)?.length;
    if (crates) progress = `${crates} ${crates > 1 ? 'crates' : 'crate'}`;
  }
  /** @type {Step['run']} */
  const run = (program, args, env) =>
    new Promise((resolve, reject) => {
      const child = start(program, args, { stdio: ['ignore', 'pipe', 'pipe'], env: { ...process.env, ...env } });
      for (const stream of [child.stdout, child.stderr]) stream?.on('data', hear);
      child.on('error', reject);
      child.on('close', (code) =>
        code === 0 ? resolve() : reject(new Error(`This failed: ${program} ${args.join(' ')}`)),
      );
    });
  /** @type {Step['tell']} */
  const tell = (news) => {
    progress = news;
  };

  try {
    const result = await work({ run, tell });
    show();
    stderr.write('\n');
    return result;
  } catch (error) {
    stderr.write(`\n${log}`);
    return fail(`${Object(error).message}\n${advice}`.trim());
  } finally {
    clearInterval(timer);
  }
}
