/**
 * An error in the engine's shape, which `explainError` can put into the player's language.
 * @param {string} code
 * @param {Record<string, number | string>} [details]
 */
export const failure = (code, details = {}) => Object.assign(new Error(code), { code, details });
