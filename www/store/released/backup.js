/** Reads the lists of a backup of versions 1 to 3. */
import { isWorthKeeping } from '../game.js';
import { sift, siftGames } from '../sift.js';
import {
  readAssistedDay,
  readClaims,
  readDrawing,
  readEntry,
  readLearning,
  readLedger,
  readSavedGame,
} from './forms.js';

/** @type {import('../backup.js').ListReader} */
export async function readLists(file, take) {
  const ifThere = (/** @type {unknown} */ part) => (part ? [part] : []);
  const ended = await siftGames(file.games, readEntry, take);
  const saved = await sift([...ifThere(file.current), ...file.unfinished], readSavedGame);
  const unfinished = saved.sound.flat().filter(isWorthKeeping);
  const games = [...ended.sound, ...unfinished];
  const ledger = await sift(ifThere(file.ledger), (stored) => readLedger(stored, games));
  const facts = [...ledger.sound.flat(), ...readAssistedDay(file.settings, games)];
  await siftGames([...unfinished, ...facts, ...readClaims(file.learning, games)], (game) => game, take);
  const [learning, drawing] = [
    await sift(ifThere(file.learning), readLearning),
    await sift(ifThere(file.analysis), readDrawing),
  ];
  return {
    current: saved.damaged.includes(0) ? undefined : saved.sound[0]?.[0]?.id,
    games: [...games, ...facts],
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
