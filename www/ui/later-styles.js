/** Importing this adds the styles and icons that the first screen does without. In a script, they arrive with it. */
import css from '../styles/later.css?inline';
import icons from '../styles/later-icons.svg?raw';
import { addStyles, symbolsOf } from '../widgets/styles.js';

addStyles(document, css);
document.body.append(symbolsOf(icons));
