// Finding elements and listening to them, on a page whose elements come and go.

/** @type {(selector: string, within?: ParentNode) => HTMLElement | null} */
export const one = (selector, within = document) => within.querySelector(selector);

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) => [
  .../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)),
];

/** @type {(selector: string) => HTMLInputElement | null} */
export const field = (selector) => document.querySelector(selector);

/**
 * Handles an event on whatever matches `selector` when it happens.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[Type]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element) handle(/** @type {HTMLElement} */ (element), event);
  });
}

/**
 * Takes over the submitting of the forms that match `selector`.
 * @param {string} selector
 * @param {(values: Record<string, string>, form: HTMLFormElement) => void} handle
 */
export function onSubmit(selector, handle) {
  on("submit", selector, (element, event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (element);
    handle(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))), form);
  });
}

/** @type {(template: string) => DocumentFragment} */
export const copyOf = (template) =>
  document.importNode(/** @type {HTMLTemplateElement} */ (one(template)).content, true);

/**
 * A message that the page carries for scripts to show.
 * @type {(name: string) => string}
 */
export const word = (name) => one(`[data-word="${name}"]`)?.textContent ?? "";

/** @type {(html: string) => DocumentFragment} */
export const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

/** @type {(attribute: string, element: Element) => boolean} */
const isThePlayers = (attribute, element) =>
  ["open", "checked", "selected"].includes(attribute) ||
  (attribute === "value" && element.matches("input:not([readonly], [type=hidden]), textarea"));

/** @type {MorphCallbacks} */
const callbacks = {
  beforeNodeMorphed: (old) => !(old instanceof Element && old.hasAttribute("data-keep")),
  beforeAttributeUpdated: (attribute, element) => !isThePlayers(attribute, element),
};

/**
 * Makes `old` like `fresh`, keeping the nodes that stay, and with them focus, transitions and what the
 * player has typed, ticked or opened. What has `data-keep` belongs to a script and is left alone.
 * @type {(old: Element | null, fresh: Element) => void}
 */
export function patch(old, fresh) {
  if (old && !old.isEqualNode(fresh)) Idiomorph.morph(old, fresh, { callbacks });
}
