/** Drills of one pattern or a mix, untimed. The next is made while this one is played. */
import { lessonLink } from '../../coach/pager.js';
import { runJob } from '../../engine/jobs.js';
import { failure } from '../../failure.js';
import { paragraph } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { bookmarkOf, keepBookmark } from '../../store/bookmark.js';
import { PATTERNS } from '../../store/note-forms.js';
import { forwardButton } from '../../ui/forward-button.js';
import { Trainer } from './trainer.js';

const t = wordsFrom('hints', 'learn');

/** @typedef {import('../../../pkg/minesweeper.js').Pattern} Pattern */

export const MIX = 'mix';

/** @param {string} kind a pattern, or `MIX` */
export const drillName = (kind) => (kind === MIX ? t('drill.mix') : t(`pattern.${kind}`));

/** @type {(kind: string, seed: number, at: number) => Pattern | undefined} A mix starts easy, and widens. */
function patternAt(kind, seed, at) {
  const choices =
    kind === MIX ? PATTERNS.slice(at < 4 ? 0 : 1, 3 + Math.floor(at / 2)) : PATTERNS.filter((one) => one === kind);
  return choices[(Math.imul(seed + at, 0x9e37_79b1) >>> 16) % choices.length];
}

/**
 * Returns the kind that an address names, and what gives the drill of each number.
 * @param {import('../../store/note-forms.js').Bookmark} bookmark
 */
export function drillSupply({ id: address, seed }) {
  const kind = address.slice(address.indexOf('=') + 1);
  if (!patternAt(kind, seed, 0)) throw failure('no-such-lesson');
  /** @param {number} at */
  async function make(at) {
    const pattern = /** @type {Pattern} */ (patternAt(kind, seed, at));
    return { at, pattern, save: (await runJob('drill', [{ pattern, seed: `${seed}:${at}` }])).save };
  }
  /** @type {{ at: number, making: ReturnType<typeof make> } | null} */
  let ahead = null;
  /** @param {number} at */
  function drillAt(at) {
    const making = ahead?.at === at ? ahead.making : make(at);
    ahead = { at: at + 1, making: make(at + 1) };
    // It is made again when it is needed, and its failure is told then.
    ahead.making.catch(() => {
      ahead = null;
    });
    return making;
  }
  return { kind, drillAt };
}

/** @type {import('../../app.js').Place} */
export async function openDrill(app, visit) {
  const bookmark = await bookmarkOf(visit);
  const { kind, drillAt } = drillSupply(bookmark);
  const first = await drillAt(bookmark.at);
  const trainer = new Trainer(app, visit, drillName(kind), first.save);
  const caption = () => ({ name: t('drill'), note: t('drill.score', { n: bookmark.score }) });

  /** @param {typeof first} drill */
  function show({ pattern, save }) {
    const next = bookmark.at + 1;
    async function goOn() {
      const drill = await drillAt(next);
      [bookmark.at, bookmark.isSpoilt] = [next, false];
      show(drill);
    }
    function onSpoilt() {
      bookmark.isSpoilt = true;
      keepBookmark(bookmark);
    }
    function onSolved() {
      bookmark.score += Number(!bookmark.isSpoilt);
      keepBookmark({ ...bookmark, at: next, isSpoilt: false });
      const lesson = lessonLink(app, pattern);
      trainer.present({
        caption: caption(),
        lead: t('exercise.right'),
        text: drillName(pattern) + t('stop'),
        links: [trainer.whyLink(), lesson],
        controls: [forwardButton(t('next'), goOn)],
      });
    }
    keepBookmark(bookmark);
    trainer.present({
      save,
      caption: caption(),
      text: paragraph(kind !== MIX && drillName(kind) + t('stop'), t('exercise.find')),
      controls: [forwardButton(t('exercise.skip'), goOn, false)],
      task: { goal: 'open', onSolved, onSpoilt },
    });
  }

  show(first);
}
