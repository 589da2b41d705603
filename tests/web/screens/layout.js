/** Finds what a designer would object to on the screen. It runs in the page, so it may use nothing outside itself. */
export function layoutFaults() {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  // In the scripts that break a line only between words. A longer run is a file's name or a link.
  const WORD = /(?<!\p{L})[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]{2,24}(?!\p{L})/gu;
  const faults = [];
  const name = (node) => `“${(node.textContent.trim() || node.ariaLabel || node.id || node.type).slice(0, 40)}”`;
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('[role=grid], .rulers, .diagram, select, textarea') &&
    lineage(element).every((one) => getComputedStyle(one).clipPath === 'none');
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push('the page is wider than the screen');
  if (scrollHeight > clientHeight && document.querySelector('#app.ready')) faults.push('the page scrolls');
  // What has just appeared takes no press for a moment, which is not what is judged here.
  for (const element of document.querySelectorAll('[data-settling]')) element.removeAttribute('data-settling');
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  /** The part of a line that can be seen. Only a box that scrolls up and down may hide any of it. */
  function visiblePart(node, { left, right, top, bottom, height }) {
    // A line's box is taller than its letters.
    const part = { node, left, right, top: top + height / 5, bottom: bottom - height / 5 };
    for (const holder of [...lineage(node.parentElement), null]) {
      const overflow = holder ? getComputedStyle(holder).overflowY : 'hidden';
      if (overflow === 'visible' && !holder.matches('button, #flag-mode > span, #dock, .notice')) continue;
      if (holder?.id === 'dock' && node.parentElement.closest('#sheet')) continue;
      const box = holder?.getBoundingClientRect() ?? screen;
      if (/auto|scroll/.test(overflow))
        Object.assign(part, { top: Math.max(part.top, box.top), bottom: Math.min(part.bottom, box.bottom) });
      if (part.bottom <= part.top) return [];
      const beyond = Math.max(
        box.left - part.left,
        part.right - box.right,
        box.top - part.top,
        part.bottom - box.bottom,
      );
      if (beyond > 1) faults.push(`${name(node)} is clipped`);
    }
    return part;
  }

  // A line has a box for each run of one direction, and one more where it ends in an ellipsis.
  const countLines = (boxes) => new Set(boxes.map(({ top }) => Math.round(top))).size;
  const lines = [];
  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const boxes = [...range.getClientRects()];
    const lineCount = countLines(boxes);
    if (lineCount > 2 && node.data.length / lineCount < 5) faults.push(`${name(node)} is squeezed`);
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (countLines([...range.getClientRects()]) > 1) faults.push(`“${word}” is broken in two`);
    }
    lines.push(...boxes.flatMap((box) => visiblePart(node, box)));
  }
  const controls = [...layer.querySelectorAll('button, input, select, textarea, summary')].filter(
    (control) => control.checkVisibility({ visibilityProperty: true }) && !control.matches('[type=file]'),
  );
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  // A sheet is a card that the player has laid over the page, and takes away again.
  const sheet = layer.querySelector('#sheet:not([hidden])');
  const isUnderSheet = (node, box) => sheet && !sheet.contains(node) && meet(box, sheet.getBoundingClientRect());
  const seen = lines.filter((line) => !isUnderSheet(line.node, line));
  for (const [at, line] of seen.entries()) {
    for (const other of seen.slice(at + 1))
      if (other.node !== line.node && meet(line, other)) faults.push(`${name(line.node)} overlaps ${name(other.node)}`);
    for (const control of controls.filter((one) => !one.contains(line.node) && !one.matches('.link'))) {
      const [x, y] = [document.dir === 'rtl' ? line.left + 2 : line.right - 2, (line.top + line.bottom) / 2];
      if (control.contains(document.elementFromPoint(x, y)))
        faults.push(`${name(line.node)} runs into ${name(control)}`);
    }
  }

  const scrollers = [...layer.querySelectorAll('*'), layer].filter(
    (one) => /auto|scroll/.test(getComputedStyle(one).overflowY) && one.scrollHeight > one.clientHeight,
  );
  const scrolled = scrollers.map((one) => one.scrollTop);
  for (const control of controls) {
    const scroller = scrollers.find((one) => one.contains(control));
    if (scroller)
      scroller.scrollTop +=
        control.getBoundingClientRect().top - scroller.getBoundingClientRect().top - scroller.clientHeight / 3;
    const box = control.getClientRects()[0];
    if (isUnderSheet(control, box) && !control.closest('#dock')) continue;
    const hit = document.elementFromPoint(box.left + box.width / 2, box.top + Math.min(box.height / 2, 40));
    const isOnScreen = box.left >= -1 && box.right <= innerWidth + 1 && (scroller || box.bottom <= innerHeight + 1);
    if (!isOnScreen || !control.contains(hit)) faults.push(`${name(control)} is out of reach`);
    const narrowest = control.type === 'range' ? 60 : 20;
    if (!control.matches('.link') && (box.width < narrowest || box.height < 20))
      faults.push(`${name(control)} is too small`);
  }
  for (const [at, one] of scrollers.entries()) one.scrollTop = scrolled[at];
  return [...new Set(faults)];
}
