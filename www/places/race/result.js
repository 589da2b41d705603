/** What a result says of a race: who won, and how the two stood along the way. */

import { runJob } from '../../engine/jobs.js';
import { paragraph, percent, seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { Chart } from '../../ui/chart.js';
import { actions, button, el, fill, link } from '../../ui/dom.js';
import { table } from '../../ui/tables.js';
import { leadInWords } from './bar.js';
import { paceOf } from './ghost.js';
import { ghostName, playRace } from './start.js';

const t = wordsFrom('play');

/** @typedef {import('./ghost.js').Pace} Pace */

const SPLITS = [0.25, 0.5, 0.75, 1];

/** @type {(own: Pace, ghost: Pace) => string} */
function outcomeInWords(own, ghost) {
  const [ours, theirs] = [own, ghost].map(({ times, steps }) => times[steps - 1]);
  if (ours === undefined)
    return t('race.out', {
      own: percent(own.times.length / own.steps),
      ghost: percent(ghost.times.length / ghost.steps),
    });
  if (theirs === undefined) return t('race.outlasted');
  return t(ours < theirs ? 'race.won' : ours > theirs ? 'race.lost' : 'race.tied', {
    time:
      Math.abs(ours - theirs) < 10 ? t('unit.ms', { n: Math.abs(ours - theirs) }) : seconds(Math.abs(ours - theirs)),
  });
}

/** @type {(own: Pace, ghost: Pace, name: string) => Element[]} */
function comparison(own, ghost, name) {
  const chart = new Chart(t('race.chart'), {
    height: 80,
    maxX: Math.max(0, ...own.times, ...ghost.times),
    minY: 0,
    maxY: own.steps,
  });
  const points = (/** @type {Pace} */ { times }) => [[0, 0], ...times.map((ms, step) => [ms, step + 1])];
  chart.line(points(ghost), 'line other');
  chart.line(points(own));
  /** @type {[string, ...string[]][]} */
  const rows = SPLITS.map((share) => {
    const [ours, theirs] = [own, ghost].map(({ times, steps }) => times[Math.ceil(share * steps) - 1]);
    return [
      percent(share),
      ...[ours, theirs].map((ms) => (ms === undefined ? '–' : seconds(ms))),
      ours === undefined || theirs === undefined ? '–' : leadInWords(theirs - ours),
    ];
  });
  return [
    chart.element,
    el('p', { class: 'quiet' }, t('race.chart')),
    table([t('figure.bbbv'), t('race.you'), name, t('race.lead')], rows, 'race'),
  ];
}

/** @type {(app: import('../../app.js').App, line: HTMLElement, section: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function fillRace(app, line, section, signal) {
  const { session, dock, router } = app;
  const [{ save, ghost }, { bbbv }] = [session.saved, session.game.summary()];
  if (!ghost) return;
  const own = paceOf(await runJob('pace', [save], { signal }), bbbv, ghost.steps);
  fill(
    line,
    paragraph(
      outcomeInWords(own, ghost),
      session.provenance.assisted && t('race.helped'),
      ghost.wasHelped && t('race.ghost-helped'),
    ),
    ' ',
    link(t('race.compare'), () => dock.showSheet(true)),
  );
  fill(
    section,
    ...comparison(own, ghost, ghostName(ghost)),
    el('p', { class: 'quiet' }, t('race.unranked')),
    actions(
      button(t('race.again'), () => playRace(app, save, ghost, 'retried')),
      button(t('race.watch-ghost'), () => router.go(`#review=${ghost.id}`)),
    ),
  );
}
