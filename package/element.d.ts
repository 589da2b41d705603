import type { Click, Outcome } from '../pkg/minesweeper.js';

export interface MoveDetail extends Pick<Outcome, 'kind' | 'opened' | 'status'> {
  action: Click['action'];
  cell: number;
  x: number;
  y: number;
  minesLeft: number;
  timeMs: number;
}

export interface EndDetail {
  status: 'won' | 'lost';
  timeMs: number;
  /** Whether a hint was shown. */
  assisted: boolean;
  /** The whole game, for `Game.load` or a `#replay=` link. */
  save: string;
}

export interface MinesweeperBoardEvents extends HTMLElementEventMap {
  move: CustomEvent<MoveDetail>;
  end: CustomEvent<EndDetail>;
}

export interface MinesweeperBoard extends HTMLElement {
  addEventListener<Type extends keyof MinesweeperBoardEvents>(
    type: Type,
    listener: (this: MinesweeperBoard, event: MinesweeperBoardEvents[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'minesweeper-board': MinesweeperBoard;
  }
}
