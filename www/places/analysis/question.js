/** A position that someone asks about. Nothing gives its answer away, and a press changes nothing. */
import { paragraph } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { announce, nudge } from '../../ui/notices.js';
import { button, el, iconButton } from '../../widgets/dom.js';
import { cutsInWords } from '../common/drawing/drawing.js';

const t = wordsFrom('analysis', 'play');

/** @param {import('./place.js').Desk} desk */
export function showQuestion({ app: { dock }, drawing, go, post }) {
  const words = paragraph(t('question'), cutsInWords(drawing.sketch));
  drawing.offers.play = ({ cell }) => cell !== null && nudge(t('question.untouched'), 3000);
  dock.say(el('p', {}, words));
  dock.offer(
    button(t('question.answer'), () => go('answer'), 'primary'),
    iconButton('pencil', t('edit'), () => go('editor')),
    iconButton('share', t('share'), post),
  );
  announce(words);
}
