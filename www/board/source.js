/** What a board can show, and what may be done with it. Buttons, keys and menus follow from `offers`. */

/**
 * @typedef {object} Offers Each is there only while it can be done.
 * @property {(click: import('../engine/core.js').Click) => void} [play]
 * @property {() => unknown} [hint]
 * @property {boolean} [flags] Flag mode has its switch on show
 * @property {boolean} [odds]
 * @property {() => Sharing | { open: () => unknown }} [share] or what opens a dialog of the source's own
 * @property {() => unknown} [review]
 * @property {() => unknown} [restart]
 * @property {() => unknown} [pause] or resume
 * @property {() => unknown} [undo]
 * @property {() => unknown} [choose] what to play instead, where that is not a level
 * @property {(order: PencilOrder) => unknown} [pencil]
 *
 * @typedef {{ mark: 'mines' | 'safe' | 'group', cell: number } | 'clear' | 'switch'} PencilOrder `switch` shows or hides its buttons.
 *
 * @typedef {object} Sharing
 * @property {import('../store/provenance.js').GameRecord & { startCell?: number | null }} record
 * @property {string} [position] as `.mine` text, where that is not simply the record's last
 * @property {(() => unknown) | null} [price] what must happen before a link or a file is taken
 *
 * @typedef {object} Source The player's game, a replay, a position.
 * @property {import('../engine/core.js').Game | import('../engine/core.js').Position} model
 * @property {import('../engine/core.js').Game} [underMouse] the game that the rules of the buttons go by, if the model is none
 * @property {boolean} [hasOwnBrush] a press draws on it, so Flag mode does not apply
 * @property {boolean} [takesDrags] one finger draws on it, so it takes two to pan
 * @property {Partial<Omit<import('../engine/core.js').State, 'minesLeft'>> & Shown} state
 * @property {string} [status] what the status key says, if not the mines, cells and time of a game
 * @property {Caption} caption
 * @property {Clock} clock
 * @property {Offers} offers
 * @property {<Answer>(ask: (position: string) => Promise<Answer>) => Promise<Answer>} consult
 * the only way to its position, as `.mine` text, since a live game has to know that it was helped
 *
 * @typedef {object} Shown
 * @property {number} width
 * @property {number} height
 * @property {import('../engine/core.js').Shape} shape
 * @property {number | null} minesLeft null if the total is unknown
 * @property {Uint8Array} tiles
 * @property {string[]} [cutSides]
 * @property {boolean} [isUpright] it is never turned to fit the window
 *
 * @typedef {{ level: import('../engine/core.js').Options, name?: string, note?: string }} Caption
 * The level of a game comes with its rules.
 * @typedef {{ ms: number, isRunning?: boolean, isPaused?: boolean, isHidden?: boolean }} Clock
 */

export {};
