/** The dialog that shares a game as a link or saves it as a file. */
import { Game } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { t } from '../language.js';
import { today } from '../store/days.js';
import { isRanked } from '../store/entries.js';
import { changeSettings, settings } from '../store/settings.js';
import { openDialog } from '../ui/dialog.js';
import { actions, button, el } from '../ui/dom.js';
import { field } from '../ui/fields.js';
import { download } from '../ui/files.js';
import { guarded, notify } from '../ui/notices.js';
import { dailyResult } from './daily.js';
import { boardFragment, dailyFragment, replayFragment } from './links.js';

/** @typedef {{ save: string, player?: string | null, endedAt?: number, assisted?: boolean }} SharedGame */

const FORMATS = /** @type {const} */ (['evf', 'rawvf', 'mbf', 'mine']);
/** Chat programs and some browsers cut a longer link. */
const LONGEST_LINK = 30_000;

/** @param {string} fragment */
const address = (fragment) => location.href.split(/[?#]/)[0] + fragment;

/** @param {import('../app.js').App} app */
export async function shareOwnGame({ session }) {
  const { story } = session;
  if (session.state.status === 'ready') return void notify(t('share.not-begun'));
  const day = session.isOver && story.day;
  const result = day ? `${await dailyResult(session, day)}\n${address(dailyFragment(day))}` : null;
  openShare({ save: session.game.save(), endedAt: story.end?.at, assisted: story.assisted }, result);
  if (session.isOver || !isRanked(story)) return;
  session.amend({ origin: 'shared' });
  notify(t('share.unfinished'), { lasting: true });
}

/**
 * @param {SharedGame} shared
 * @param {string | null} [dailyText]
 */
export function openShare({ save, player, endedAt = Date.now(), assisted }, dailyText = null) {
  const game = Game.load(save);
  const [board, replay] = [boardFragment(game), replayFragment(game)].map(address);
  const startedAt = Math.max(0, endedAt - game.summary().timeMs);
  game.free();

  const name = el('input', {
    type: 'text',
    maxlength: 60,
    autocomplete: 'nickname',
    value: player ?? settings.playerName,
  });
  name.onchange = () => player || changeSettings({ playerName: name.value });
  /** @param {(typeof FORMATS)[number]} format */
  const fileButton = (format) =>
    button(
      t(`share.${format}`),
      guarded(async () => {
        const bytes = await runJob('writeFile', [save, format, { player: name.value, startedAt, assisted }]);
        download(
          `minesweeper-${today(new Date(endedAt))}.${format}`,
          new Uint8Array(bytes),
          'application/octet-stream',
        );
      }),
    );

  openDialog(
    t('share'),
    dailyText && sendable('share.daily', dailyText, { text: dailyText }),
    sendable('share.board', board, { url: board }),
    sendable('share.replay', replay, { url: replay }),
    el('h3', {}, t('share.files')),
    field(t('share.name'), name),
    el('div', { class: 'tiles' }, ...FORMATS.map(fileButton)),
  );
}

/**
 * Text on show, with buttons to copy it and, where the system has a share sheet, to send it.
 * @param {string} key
 * @param {string} text
 * @param {ShareData} data
 */
function sendable(key, text, data) {
  const heading = el('h3', {}, t(key));
  if (text.length > LONGEST_LINK) return el('div', { class: 'stack' }, heading, el('p', {}, t('share.too-long')));
  const box = data.url ? el('input', { type: 'text' }) : el('textarea', { rows: 5 });
  Object.assign(box, { value: text, readOnly: true, ariaLabel: t(key), onfocus: () => box.select() });
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      notify(t('share.copied'));
    } catch {
      box.focus();
      notify(t('share.copy-by-hand'));
    }
  }
  const send =
    'share' in navigator &&
    button(
      t('share.send'),
      guarded(() => navigator.share(data)),
      'primary',
    );
  return el(
    'div',
    { class: 'stack', role: 'group', 'aria-label': t(key) },
    heading,
    box,
    actions(button(t('share.copy'), copy), send),
  );
}
