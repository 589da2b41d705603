/** The page's colour during a puzzle of the path. */
import { byId } from '../../ui/page.js';
import { chapterOf, PATH, tinted } from './chapters.js';

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} A puzzle of the path lies on its chapter's colour. */
export function tintByChapter({ session }, life) {
  function tint() {
    const { series } = session.provenance;
    const chapter = !life.aborted && series?.id === PATH.id && chapterOf(series.number);
    if (chapter) tinted(byId('app'), chapter);
    else byId('app').classList.remove('tinted');
  }
  session.on('replaced', tint, life);
  life.addEventListener('abort', tint);
  tint();
}
