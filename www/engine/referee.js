/** The whole engine on the page's own thread, for rulings that must not wait for the worker. */
import loadEngine, { decide } from '../../pkg/minesweeper.js';
import { ENGINE_ADDRESS } from './address.js';

export async function loadReferee() {
  await loadEngine({ module_or_path: ENGINE_ADDRESS });
  return decide;
}
