/** Timing, summaries and tables, for every benchmark. */
import { cpus } from 'node:os';

/** @typedef {{ median: number, mean: number, p99: number, max: number }} Summary */

/**
 * The value that `share` of the values do not exceed.
 * @param {number[]} values
 * @param {number} share From 0 to 1.
 */
export function percentile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

/**
 * @param {number[]} values
 * @returns {Summary}
 */
export function summarise(values) {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return { median: percentile(values, 0.5), mean, p99: percentile(values, 0.99), max: percentile(values, 1) };
}

/**
 * The milliseconds that `work` takes: the least of some runs, since other programs only ever add to it.
 * @param {() => unknown} work
 * @param {number} [runs]
 */
export function time(work, runs = 1) {
  let least = Number.POSITIVE_INFINITY;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    work();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

/**
 * The milliseconds of processor time that `work` takes, which other programs do not add to.
 * @param {() => unknown} work
 */
export function processorTime(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/**
 * A number to three significant digits.
 * @param {number} value
 */
export function figure(value) {
  return value >= 1000 ? value.toFixed(0) : String(Number(value.toPrecision(3)));
}

/**
 * Prints a Markdown table with aligned columns.
 * @param {string[]} headings
 * @param {(string | number)[][]} rows
 */
export function printTable(headings, rows) {
  const body = rows.map((row) => row.map((value) => (typeof value === 'number' ? figure(value) : value)));
  const widths = headings.map((heading, at) => Math.max(heading.length, ...body.map((row) => row[at].length)));
  const lines = [headings, widths.map((width) => '-'.repeat(width)), ...body];
  for (const line of lines) console.log(`| ${line.map((text, at) => text.padEnd(widths[at])).join(' | ')} |`);
  console.log();
}

/** The processor and runtime, for the head of a report. */
export function hardware() {
  return `${cpus()[0]?.model.trim() ?? 'unknown processor'}, ${cpus().length} cores, Node ${process.version}`;
}
