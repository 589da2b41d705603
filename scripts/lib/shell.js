export { which } from './programs.js';
export * from './project.js';
