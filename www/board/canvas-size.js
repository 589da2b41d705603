/** The size of a canvas's box in device pixels, and when that changes. */

/** @type {(canvas: HTMLCanvasElement, entry?: ResizeObserverEntry) => [width: number, height: number, ratio: number]} */
export function sizeOf(canvas, entry) {
  const { width, height } = entry?.contentRect ?? { width: canvas.clientWidth, height: canvas.clientHeight };
  const ratio = devicePixelRatio;
  const exact = entry?.devicePixelContentBoxSize?.[0];
  /** @type {(css: number, reported?: number) => number} Device emulation reports the real screen's pixels. */
  const pixels = (css, reported = 0) =>
    Math.max(1, Math.abs(reported - css * ratio) < 2 ? reported : Math.round(css * ratio));
  return [pixels(width, exact?.inlineSize), pixels(height, exact?.blockSize), ratio];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(entry?: ResizeObserverEntry) => void} onChange gets no entry when the pixel ratio has changed
 * @param {AbortSignal} [until]
 */
export function watchSize(canvas, onChange, until) {
  const observer = new ResizeObserver(([entry]) => onChange(entry));
  try {
    observer.observe(canvas, { box: 'device-pixel-content-box' });
  } catch {
    // Safari knows no such box.
    observer.observe(canvas);
  }
  until?.addEventListener('abort', () => observer.disconnect());

  function watchRatio() {
    const changed = () => {
      onChange();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
      signal: until,
    });
  }
  watchRatio();
}
