/** `npm run words [TAG…]`: lists the messages that are wrong or missing. */
import { checkLanguage } from './lib/check-words.js';
import { languages } from './lib/words.js';

const asked = process.argv.slice(2);
for (const tag of asked.length > 0 ? asked : languages()) {
  if (!languages().includes(tag)) {
    console.error(`There is no www/text/${tag}/first.json.`);
    process.exit(1);
  }
  const { faults, missing } = checkLanguage(tag);
  console.log(`${tag}: ${faults.length} wrong, ${missing.length} missing`);
  for (const line of [...faults, ...missing.map((key) => `${key}: missing`)]) console.log(`  ${line}`);
  if (faults.length > 0) process.exitCode = 1;
}
