/** Reads the lists of a backup of versions 1 to 3. */
import { isWorthKeeping } from '../game.js';
import { sift } from '../sift.js';
import { readAssistedDay, readDrawing, readEntry, readLearning, readLedger, readSavedGame } from './forms.js';

/** @type {import('../backup.js').ListReader} */
export async function readLists(file, onProgress) {
  const ifThere = (/** @type {unknown} */ part) => (part ? [part] : []);
  const ended = await sift(file.games, readEntry, onProgress);
  const saved = await sift([...ifThere(file.current), ...file.unfinished], readSavedGame);
  const games = [...ended.sound.flat(), ...saved.sound.flat().filter(isWorthKeeping)];
  const ledger = await sift(ifThere(file.ledger), (stored) => readLedger(stored, games));
  const [learning, drawing] = [
    await sift(ifThere(file.learning), readLearning),
    await sift(ifThere(file.analysis), readDrawing),
  ];
  return {
    current: saved.damaged.includes(0) ? undefined : saved.sound[0]?.[0]?.id,
    games: [...games, ...ledger.sound.flat(), ...readAssistedDay(file.settings, games)],
    notes: [...learning.sound, ...drawing.sound],
    damagedGames: ended.damaged,
    damaged: {
      unfinished: saved.damaged.length,
      ledger: ledger.damaged.length,
      learning: learning.damaged.length,
      drawing: drawing.damaged.length,
    },
  };
}
