/** Starts Swagger UI. Its own resolver takes seconds for each operation of a document this large. */

/**
 * @param {any} document
 * @param {string[]} path
 */
function at(document, path) {
  return path.reduce((value, key) => value?.[key], document);
}

/**
 * A copy with each reference replaced by its target. A schema that is inside itself is only named.
 * @param {object} document
 * @param {any} value
 * @param {string[]} within
 * @returns {any}
 */
function inlined(document, value, within) {
  if (Array.isArray(value)) return value.map((each) => inlined(document, each, within));
  if (value === null || typeof value !== "object") return value;
  const { $ref: pointer, ...rest } = value;
  if (pointer === undefined) {
    const members = Object.entries(value).map(([key, each]) => [key, inlined(document, each, within)]);
    return Object.fromEntries(members);
  }
  const target = at(document, pointer.split("/").slice(1));
  if (within.includes(pointer)) return { title: target.title, type: "object", ...rest };
  return { ...inlined(document, target, [...within, pointer]), ...rest };
}

/**
 * @param {object} document
 * @param {string[]} path
 */
async function resolveSubtree(document, path) {
  return { spec: inlined(document, at(document, path), []), errors: [] };
}

/**
 * Swagger UI's OAuth form needs a redirect page of its own, so Authorize offers only the bearer token.
 * @param {() => any} definitions
 */
const securityDefinitions = (definitions) => () => definitions()?.delete("oauth2");

/** @type {any} */ (globalThis).SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#api",
  deepLinking: true,
  plugins: [
    () => ({ fn: { resolveSubtree }, statePlugins: { spec: { wrapSelectors: { securityDefinitions } } } }),
  ],
  // Each operation shows its own schemas. A list of all the games' would hold the page up.
  defaultModelsExpandDepth: -1,
  // The default would send the document's address to another site.
  validatorUrl: null,
});
