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

/** Code that only a table still names: what worded the panics, and js-sys's closures and futures, of which we make none. */
const NEVER_CALLED =
  /^<?std(\[\w+\])?::(panicking|alloc::default)|::Debug>::fmt|wasm_bindgen::convert::closures|js_sys::futures/;
/** The build of the rules alone formats nothing. */
const FORMATTING = /core(\[\w+\])?::fmt::/;

const DATA_SECTION = 11;

/** @param {Buffer} bytes Gives the constants of a module from Rust, and their address. */
function firstDataSegment(bytes) {
  let at = 8;
  function number() {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7, more = bytes[at++] > 127) value |= (bytes[at] & 127) << shift;
    return value;
  }
  for (let id = number(), size = number(); id !== DATA_SECTION; id = number(), size = number()) at += size;
  // The count of segments, then this one's kind, `i32.const`, its address, `end`, and its length.
  const [, , , offset, , length] = Array.from({ length: 6 }, number);
  return { offset, constants: bytes.subarray(at, at + length) };
}

/**
 * Blanks the file, line and column that Rust keeps for each place that can panic. Nothing reads them once a panic only
 * traps, and they are over 1 kB of the download.
 * @param {Buffer} bytes
 */
function blankPanicPlaces(bytes) {
  const { offset, constants } = firstDataSegment(bytes);
  const files = [];
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const name = constants.readUInt32LE(at) - offset;
    const file = constants.subarray(Math.max(0, name), name + constants.readUInt32LE(at + 4));
    if (name < 0 || file.length > 200 || !/^[\w~/\\:.-]+\.rs$/.test(file.toString('latin1'))) continue;
    files.push(file);
    constants.fill(0, at, at + 16);
  }
  for (const file of files) file.fill(0);
}

/**
 * @param {Buffer} bytes with the names of its functions
 * @param {boolean} isRulesAlone
 */
export function shrink(bytes, isRulesAlone) {
  blankPanicPlaces(bytes);
  const module = binaryen.readBinary(bytes);
  module.setFeatures(FEATURES);
  // In wasm a panic prints nothing and ends in a trap. Trapping at once saves 6 kB of code that words its message.
  for (let at = 0; at < module.getNumFunctions(); at++) {
    const one = module.getFunctionByIndex(at);
    // binaryen escapes whatever is no letter.
    const name = binaryen
      .getFunctionInfo(one)
      .name.replace(/\\(\w\w)/g, (_, code) => String.fromCharCode(Number(`0x${code}`)));
    if (PANICS.test(name) || NEVER_CALLED.test(name) || (isRulesAlone && FORMATTING.test(name)))
      Reflect.get(binaryen, 'Function').setBody(one, module.unreachable());
  }
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  // The first kilobyte is the far end of Rust's stack, so offsets can be folded into loads and stores.
  binaryen.setLowMemoryUnused(true);
  // Functions that are left apart are alike, and so gzip better.
  binaryen.setAlwaysInlineMaxSize(1);
  binaryen.setOneCallerInlineMaxSize(1);
  binaryen.setFlexibleInlineMaxSize(0);
  module.optimize();
  module.runPasses(['gufa-optimizing']);
  module.optimize();
  module.runPasses(['strip-debug', 'strip-producers', 'strip-target-features']);
  if (!module.validate()) throw new Error('binaryen made a module that is not valid');
  const shrunk = module.emitBinary();
  module.dispose();
  return shrunk;
}

/**
 * wasm-bindgen ends the name of each import in a hash, which cannot be compressed. Numbers of the same length save
 * over 1 kB, since the page has each name in up to three files.
 * @param {Buffer[]} files a module and its script
 */
export function numberImports(files) {
  /** @type {Map<string, string>} */
  const numbers = new Map();
  /** @type {(name: string, start: string, hash: string) => string} */
  function rename(_, start, hash) {
    if (!numbers.has(hash)) numbers.set(hash, String(numbers.size).padStart(hash.length, '0'));
    return start + numbers.get(hash);
  }
  return files.map((file) =>
    Buffer.from(file.toString('latin1').replace(/(__wbg_\w+?_)([0-9a-f]{16})/g, rename), 'latin1'),
  );
}
