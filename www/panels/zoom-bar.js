/** The page's zoom buttons, which the menu can also show and hide. */
import { byId } from '../ui/page.js';
import '../ui/later-styles.js';

export { addZoomTools } from '../frame/zoom-bar.js';

export const showsZoomBar = () => byId('zoom-bar').offsetWidth > 0;

export function switchZoomBar() {
  byId('zoom-bar').hidden = !byId('zoom-bar').toggleAttribute('data-wanted', !showsZoomBar());
}
