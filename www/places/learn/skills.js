/** How fast and how reliably the player sees each pattern in real games, and what to practise next. */

import { runJob } from '../../engine/jobs.js';
import { decimal, number, percent } from '../../format.js';
import { explainError, wordsFrom } from '../../language.js';
import { learning, loadLearning } from '../../store/learning.js';
import { table } from '../../ui/tables.js';
import { actions, button, el, fill } from '../../widgets/dom.js';
import { studyHistory } from './feed.js';

const t = wordsFrom('hints', 'learn');

/** @typedef {import('../../../pkg/minesweeper.js').Skills} Skills */

/** @type {(ofReplays: boolean, signal: AbortSignal) => Promise<Skills>} */
function currentSkills(ofReplays, signal) {
  const games = learning().studied.map(({ tallies, isReplay }) => (isReplay === ofReplays ? tallies : []));
  return runJob('skills', [games.filter((tallies) => tallies.length > 0)], { signal });
}

/** @param {Skills} skills */
const adviceInWords = ({ advice, pattern, games }) =>
  t(`advice.${advice}`, { pattern: pattern ? t(`pattern.${pattern}`) : '', n: games });

/** @param {number} ms */
const tenths = (ms) => t('unit.seconds', { n: decimal(ms / 1000, 1) });

/** @type {(now: number | null, earlier: number | null, write: (value: number) => string, sign: 1 | -1) => HTMLElement | string} */
function figureCell(now, earlier, write, sign) {
  if (now === null) return '–';
  const tone = sign * (now - Number(earlier)) > 0 ? 'good' : 'warn';
  return el(
    'span',
    {},
    write(now),
    earlier !== null && el('small', { class: tone }, t('skills.was', { figure: write(earlier) })),
  );
}

/** @param {Skills} skills */
const skillTable = ({ patterns }) =>
  table(
    ['pattern', 'chances', 'seen', 'time'].map((key) => t(`skills.${key}`)),
    patterns.map(({ pattern, chances, reliability, earlierReliability, typicalMs, earlierMs }) => [
      t(`pattern.${pattern}`),
      number(chances),
      figureCell(reliability, earlierReliability, percent, 1),
      figureCell(typicalMs, earlierMs, tenths, -1),
    ]),
    'skills',
  );

/** @type {(app: import('../../app.js').App, ofReplays: boolean, signal: AbortSignal) => HTMLElement} It fills itself in. */
export function skillsSection({ router }, ofReplays, signal) {
  const status = el('p', { role: 'status' }, t('thinking'));
  const section = el('div', { class: 'stack' }, status);
  async function show() {
    await loadLearning();
    await studyHistory(signal, (n) => n > 0 && fill(status, t('mistakes.studying', { n })));
    const skills = await currentSkills(ofReplays, signal);
    const { pattern, games } = skills;
    fill(status, adviceInWords(skills));
    section.append(
      ...(pattern
        ? [
            actions(
              button(t('drill.practise'), () => router.go(`#drill=${pattern}`, 'afresh'), 'primary'),
              button(t('lesson'), () => router.go(`#lesson=${pattern}`, 'afresh')),
            ),
          ]
        : []),
      skillTable(skills),
      el('p', { class: 'quiet' }, t('skills.note', { n: games })),
    );
  }
  show().catch((error) => signal.aborted || fill(status, explainError(error)));
  return section;
}
