/** Makes a wasm module small, with the binaryen package's wasm-opt as a library. */
import binaryen from 'binaryen';

const { Features } = binaryen;
/** What current Rust emits; binaryen refuses any feature that it was not told of. */
const FEATURES =
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.CallIndirectOverlong |
  Features.Multivalue |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.ReferenceTypes |
  Features.SignExt;

/** The standard library's ways to panic, none of which returns. */
const PANICS = /^core(\[\w+\])?::(panicking::|[\w:]+_fail(ed)?(::h\w+)?$)|^alloc(\[\w+\])?::alloc::handle_alloc_error/;

/** @param {Uint8Array} bytes with the names of its functions */
export function shrink(bytes) {
  const module = binaryen.readBinary(bytes);
  module.setFeatures(FEATURES);
  // In wasm a panic prints nothing and ends in a trap. Trapping at once saves 7 kB of code that words its message.
  for (let at = 0; at < module.getNumFunctions(); at++) {
    const one = module.getFunctionByIndex(at);
    if (PANICS.test(binaryen.getFunctionInfo(one).name))
      Reflect.get(binaryen, 'Function').setBody(one, module.unreachable());
  }
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  // Functions that are left apart are alike, and so gzip better.
  binaryen.setAlwaysInlineMaxSize(1);
  binaryen.setOneCallerInlineMaxSize(1);
  binaryen.setFlexibleInlineMaxSize(0);
  module.optimize();
  module.runPasses(['strip-debug', 'strip-producers', 'strip-target-features']);
  if (!module.validate()) throw new Error('binaryen made a module that is not valid');
  const shrunk = module.emitBinary();
  module.dispose();
  return shrunk;
}
