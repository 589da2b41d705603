/** The dialog that shares a game as a link or saves it as a file. */

import { inspect, positionInQuestion } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { today } from '../game/days.js';
import { explainError, wordsFrom } from '../language.js';
import { startOf } from '../store/entries.js';
import { findPath } from '../store/paths.js';
import { placeOf } from '../store/provenance.js';
import { PATH_ID } from '../store/rules.js';
import { changeSettings, settings } from '../store/settings.js';
import { unlessSlow } from '../trouble.js';
import { shortDay } from '../ui/dates.js';
import { openDialog } from '../ui/dialog.js';
import { field, lineInput, withAbout } from '../ui/fields.js';
import { download } from '../ui/files.js';
import { guarded, notify } from '../ui/notices.js';
import { button, el, fill } from '../widgets/dom.js';
import { dailyResult } from './daily-result.js';
import { embedButton } from './embed.js';
import { boardFragment, dailyFragment, isKnownBoard, LONGEST_LINK, nameInLink, replayFragment } from './links.js';
import { addressOf, howToOpen, sendButton } from './send.js';

const t = wordsFrom('share');

const FORMATS = /** @type {const} */ (['evf', 'rawvf', 'mbf', 'mine']);

/**
 * Shares whatever the board shows.
 * @param {import('../app.js').App} app
 */
export async function openShare(app) {
  const sharing = app.board.source.offers.share?.();
  if (!sharing) return;
  if ('open' in sharing) return void sharing.open();
  const { record } = sharing;
  const { day, own, player, origin, endedAt, match, series } = record.provenance;
  const { status, puzzle } = inspect(record.save, (game) => game.state());
  const isBegun = status !== 'ready';
  if (!isBegun && origin === 'dealt') return void notify(t('share.not-begun'));
  const position = sharing.position ?? inspect(record.save, positionInQuestion);
  const links = inspect(record.save, (game) => [
    boardFragment(game, record.startCell),
    replayFragment(game, record.provenance),
  ]);
  // Its try and its streak come from the history, and the links do not wait for that.
  const result =
    own && day && endedAt !== null && (await app.request(unlessSlow(dailyResult(record, day)).catch(() => undefined)));
  const dailyText = result && `${result}\n${addressOf(dailyFragment(record.provenance))}`;

  const isTooLong = links.some((link) => addressOf(link).length > LONGEST_LINK);
  let { price } = sharing;
  const stake = match && !day ? 'race' : placeOf(record.provenance);
  const warning = el('p', { class: 'warn', role: 'status', hidden: !price }, t(`share.costs.${stake}`));
  function take() {
    if (!price) return;
    price();
    price = null;
    warning.textContent = t(`share.cost.${stake}`);
  }

  const value = own ? settings.playerName : (player ?? '');
  const name = lineInput(value, { autocomplete: own ? 'nickname' : 'off' });
  name.oninput = () => own && changeSettings({ playerName: name.value });

  // The link to a puzzle of the path holds only its number, and so costs nothing.
  const isOnPath = series?.id === PATH_ID;
  const board = isOnPath ? { fragment: () => `#puzzle=${series.number}` } : { fragment: () => links[0], onTaken: take };
  const replay = () => links[1] + nameInLink(name.value);
  // The first fits the moment: a day's result, a win to show, and else the board itself.
  const sendBoard = {
    label: t(puzzle ? 'share.puzzle' : 'share.board'),
    text: () => addressOf(board.fragment()),
    ...board,
  };
  const sendReplay = isBegun && { label: t('share.replay'), text: () => addressOf(replay()), onTaken: take };
  const sendResult = dailyText && {
    label: t(day === today() ? 'share.daily' : 'share.day', { day: shortDay(String(day)) }),
    text: () => dailyText,
  };
  const isReplayFirst = status === 'won' && !puzzle;
  const [main, ...others] = [
    sendResult,
    ...(isReplayFirst ? [sendReplay, sendBoard] : [sendBoard, sendReplay]),
  ].flatMap((one) => one || []);
  const embeddables = [
    { ...board, label: t(puzzle ? 'share.embed.puzzle' : 'share.embed.board') },
    ...(isBegun ? [{ fragment: replay, onTaken: take, label: t('share.embed.replay') }] : []),
  ];
  const signature = isBegun && withAbout(field(t('share.name'), name), t('share.name.about'));

  openDialog(
    t('share'),
    !isOnPath && warning,
    howToOpen(),
    result && el('p', { class: 'quote' }, result),
    sendButton({ ...main, isMain: true }),
    main === sendReplay && signature,
    el(
      'details',
      { id: 'other-ways', open: !isBegun || isTooLong },
      el('summary', {}, t('share.others')),
      isOnPath && warning,
      ...others.map(sendButton),
      isBegun && positionSection(position, take),
      // A review names a position of its own.
      embedButton(isReplayFirst || sharing.position ? embeddables.toReversed() : embeddables),
      main !== sendReplay && signature,
      // No other program's file holds cells that are open from the start.
      ...(puzzle ? [] : files(record, name, isBegun ? position : null, take)),
    ),
  );
}

/**
 * The worker writes this link, so its room is kept until then.
 * @type {(position: string, onTaken: () => void) => HTMLElement}
 */
function positionSection(position, onTaken) {
  let link = '';
  const section = el(
    'div',
    { inert: true },
    sendButton({ label: t('share.position'), text: () => addressOf(link), onTaken }),
  );
  runJob('positionLink', [position])
    .then((fragment) => {
      link = fragment;
    })
    .catch((error) => fill(section, el('p', { class: 'bad' }, explainError(error))))
    .finally(() => section.removeAttribute('inert'));
  return section;
}

/**
 * @param {import('../store/provenance.js').GameRecord} record
 * @param {HTMLInputElement} name of its player
 * @param {string | null} position null before the first move, when there is only a board to save
 * @param {() => void} take
 */
function files({ id, save, provenance }, name, position, take) {
  const { assisted, bbbvRange } = provenance;
  const startedAt = startOf(
    provenance,
    inspect(save, (game) => game.summary().timeMs),
  );

  /** @param {(typeof FORMATS)[number]} format */
  async function saveAs(format) {
    // The pointer's path is optional, so a failure is ignored.
    const path = await unlessSlow(findPath(id)).catch(() => null);
    const details = { path, player: name.value, startedAt, assisted, bbbvRange, knownBoard: isKnownBoard(provenance) };
    const bytes =
      format === 'mine'
        ? new TextEncoder().encode(String(position))
        : await runJob('writeFile', [save, format, details]);
    take();
    const date = startedAt === null ? 'replay' : today(new Date(startedAt));
    download(`minesweeper-${date}.${format}`, new Uint8Array(bytes), 'application/octet-stream');
  }
  const isSquare = inspect(save, (game) => game.state().shape === 'square');
  const buttons = FORMATS.filter((format) => (position || format === 'mbf') && (isSquare || format === 'mine')).map(
    (format) => button(t(`share.${format}`), () => guarded(saveAs)(format)),
  );
  return [
    el('h3', {}, t('share.files')),
    el('div', { class: 'tiles' }, ...buttons),
    !isSquare && el('p', { class: 'quiet' }, t('share.square-files')),
  ];
}
