/** Running other programs, in the project's root. */
import { execa } from 'execa';
import findOnPath from 'which';
import { root } from './project.js';

/** It rejects if the program fails, with an error that holds all that it printed. */
export const run = execa({ cwd: root, stdin: 'ignore' });

/** @type {(program: string, args: string[]) => Promise<string | null>} Null if it is missing or fails. */
export const output = (program, args) =>
  run(program, args).then(
    ({ stdout }) => stdout,
    () => null,
  );

/** @type {(program: string) => string | undefined} Its full path, if it is on PATH. */
export const which = (program) => findOnPath.sync(program, { nothrow: true }) ?? undefined;
