/**
 * The first wish that a language on offer meets. The script counts and the region does not, so zh-TW and zh-HK get
 * Traditional Chinese. The build copies this function into the page, so it may use nothing outside itself.
 * @param {readonly string[]} wishes BCP 47 tags, in order of preference
 * @param {string[]} offered
 * @param {string} [otherwise]
 */
export function chooseLanguage(wishes, offered, otherwise = 'en') {
  /** @param {string} tag */
  const written = (tag) => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      return '';
    }
  };
  return wishes.map((wish) => offered.find((tag) => written(tag) === written(wish))).find(Boolean) ?? otherwise;
}

/**
 * A language in the region of the first wish that leads to it, with the digits of the board and the calendar of the dailies.
 * @type {(tag: string, wishes: readonly string[], offered: string[]) => string}
 */
export function localeOf(tag, wishes, offered) {
  const own = wishes.find((wish) => chooseLanguage([wish], offered) === tag) ?? tag;
  const fixed = { numberingSystem: 'latn', calendar: 'gregory' };
  try {
    return String(new Intl.Locale(tag, { ...fixed, region: new Intl.Locale(own).maximize().region }));
  } catch {
    // Some browsers give wishes such as en-US@posix.
    return localeOf(tag, [], offered);
  }
}
