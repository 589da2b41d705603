/**
 * The first wish that a language on offer meets. The script counts and the region does not, so zh-TW and zh-HK get
 * Traditional Chinese. The build copies this function into the page's head, so it may use nothing outside itself.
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
