import { ensureBuildTools } from './lib/setup.js';
import { buildWasm } from './lib/wasm.js';

ensureBuildTools();
buildWasm('pkg');
buildWasm('pkg-core');
