/** The frame's zoom tools, with the styles and icons that they need on the page. */
import '../ui/later-styles.js';

export { addZoomTools } from '../frame/zoom-bar.js';
