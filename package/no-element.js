/** `minesweeper/element` on a server that renders a page. The browser defines the element. */
export {};
