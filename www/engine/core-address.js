/** For a bundle that cannot leave this to wasm-bindgen, which needs `import.meta.url`. */
export { default as CORE_ADDRESS } from '../../pkg-core/minesweeper_bg.wasm?url';
