/** Importing this adds the styles and icons that the first screen does without. In a script, they arrive with it. */
import css from '../styles/later.css?inline';
import icons from '../styles/later-icons.svg?raw';

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);
document.adoptedStyleSheets.push(sheet);
document.body.append(new DOMParser().parseFromString(icons, 'image/svg+xml').documentElement);
