/** The dialog that hands an answer on: as a picture, as numbered text, or as a link. */
import { marksAsText, proofAsText } from '../../coach/narration.js';
import { proofPages } from '../../coach/pages.js';
import { verdictOn } from '../../coach/verdict.js';
import { load } from '../../download.js';
import { runJob } from '../../engine/jobs.js';
import { failure } from '../../failure.js';
import { paragraph } from '../../format.js';
import { explainError, wordsFrom } from '../../language.js';
import { shapeName } from '../../play/names.js';
import { embedButton } from '../../share/embed.js';
import { addressOf, howToOpen, sayCopied, sendButton } from '../../share/send.js';
import { openDialog } from '../../ui/dialog.js';
import { download } from '../../ui/files.js';
import { guarded } from '../../ui/notices.js';
import { actions, button, el } from '../../widgets/dom.js';
import { cutsInWords } from '../common/drawing/drawing.js';
import { drawPoster } from './poster.js';

const t = wordsFrom('analysis', 'hints', 'jobs', 'play', 'share');

/**
 * @typedef {import('./place.js').Desk} Desk
 * @typedef {import('./keeping.js').View} View
 */

/** @type {(desk: Desk, view: View, signal: AbortSignal) => Promise<import('../../coach/verdict.js').Verdict>} */
async function verdictFor(desk, view, signal) {
  if (typeof view !== 'number') return verdictOn(desk.app.board, signal);
  const advice = await runJob('explain', [desk.drawing.model.text(), view], { signal });
  if (advice.kind === 'guess') return verdictOn(desk.app.board, signal);
  const headline = t(`post.cell.${advice.kind}`, { place: desk.app.board.namePlace(view) });
  return { headline, details: '', marks: new Map([[view, advice.kind]]), advice };
}

/** @param {HTMLCanvasElement} canvas */
function pictureButtons(canvas) {
  /** @type {() => Promise<Blob>} */
  const png = () => new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
  const outcome = el('div', { class: 'stack', role: 'status' });
  async function copy() {
    // Safari wants the item at once, while the press is fresh.
    const item = new ClipboardItem({ 'image/png': png() });
    await navigator.clipboard.write([item]).catch(() => Promise.reject(failure('picture-not-copied')));
    sayCopied(outcome);
  }
  const canCopy = Boolean(navigator.clipboard?.write);
  const save = async () => download('minesweeper-answer.png', await png(), 'image/png');
  return el(
    'div',
    { class: 'send' },
    actions(
      canCopy && button(t('post.picture'), guarded(copy), 'primary'),
      button(t('post.save'), guarded(save), canCopy ? '' : 'primary'),
    ),
    outcome,
  );
}

/** @type {(desk: Desk, view: View, link: string, signal: AbortSignal) => Promise<HTMLElement[]>} */
async function answerControls(desk, view, link, signal) {
  const { board } = desk.app;
  const { headline, details, marks, advice } = await verdictFor(desk, view, signal);
  const steps = proofPages(board, advice);
  const provesOneOfMany = steps.length > 0 && marks.size > 1;
  const words = paragraph(
    headline,
    details,
    provesOneOfMany && t('post.proof-of', { place: board.namePlace(advice.cell) }),
  );
  const shape = shapeName(desk.drawing.state);
  const shapeInWords = shape && shape + t('stop');
  const answerLink = addressOf(`${link}&answer${steps.length > 0 ? `=${advice.cell}` : ''}`);
  const text = [
    paragraph(shapeInWords, words, cutsInWords(desk.drawing.sketch)),
    provesOneOfMany && marksAsText(board, new Map([...marks].filter(([, mark]) => mark === 'safe'))),
    proofAsText(board, steps),
  ]
    .filter(Boolean)
    .join('\n\n');
  const poster = drawPoster(board, { words: paragraph(shapeInWords, words), marks, steps, focus: advice.cell });
  return [
    el('div', { class: 'poster', role: 'img', 'aria-label': words }, poster),
    pictureButtons(poster),
    sendButton({ label: t(steps.length > 0 ? 'post.proof' : 'post.words'), text: () => text }),
    sendButton({ label: t('post.link'), text: () => answerLink }),
  ];
}

/** @type {(desk: Desk, view: View) => Promise<void>} Only those who have seen the answer are shown it here. */
export async function openPost(desk, view) {
  const isAnswered = view !== 'editor' && view !== 'question';
  const title = t(isAnswered ? 'post.title' : 'share');
  const dialog = openDialog(title, el('p', { class: 'quiet' }, t('thinking')));
  const signal = dialog.closed;
  const setIt = guarded(async () =>
    (await load(import('../sets/add.js'))).setQuestion(desk.app, desk.drawing.model.text()),
  );
  try {
    const link = await runJob('positionLink', [desk.drawing.model.text()], { signal });
    const question = sendButton({
      label: t(isAnswered ? 'post.question' : 'share.position'),
      text: () => addressOf(link),
      isMain: !isAnswered,
    });
    const embed = embedButton([{ fragment: () => link }]);
    const answer = isAnswered
      ? await answerControls(desk, view, link, signal).catch((error) => [
          el('p', { class: 'bad' }, explainError(error)),
        ])
      : [];
    dialog.show(title, howToOpen(), ...answer, question, embed, button(t('post.set'), setIt));
  } catch (error) {
    dialog.show(title, el('p', { class: 'bad' }, explainError(error)));
  }
}
