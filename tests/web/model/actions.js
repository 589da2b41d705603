/** What a hasty player does. Each action takes the world and a number to choose by, and keeps the model in step. */
import * as device from './actions/device.js';
import * as dialogs from './actions/dialogs.js';
import * as help from './actions/help.js';
import * as imports from './actions/imports.js';
import * as moves from './actions/moves.js';
import * as newGames from './actions/new-games.js';
import * as places from './actions/places.js';
import * as results from './actions/results.js';

const kinds = [device, dialogs, help, imports, moves, newGames, places, results];

/** These need no network. */
export const ANYWHERE = Object.assign({}, ...kinds.map((kind) => kind.ANYWHERE));
export const ONLINE = Object.assign({}, ...kinds.map((kind) => kind.ONLINE));
