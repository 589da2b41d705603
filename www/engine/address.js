/** Where the whole engine is. The worker is told, so that the single file holds it only once. */
export { default as ENGINE_ADDRESS } from '../../pkg/minesweeper_bg.wasm?url';
